package bot

import "time"

// limits bound the work, the connections and the memory, however many interactions
// arrive and however slowly Discord answers. docs/hosting.md lists them.
type limits struct {
	interactions semaphore // under way; any more get no answer at all

	commandJobs lane
	pressJobs   lane // buttons and forms
	heavyJobs   *queue
	downloads   *queue

	downloaded    *memoryPool
	uploads       *memoryPool
	requestBodies *memoryPool
}

const (
	// When a round trip takes 2 s, a connection has time for only one first answer.
	maxCommandCallbacks = 2048
	maxPressCallbacks   = 1024

	maxWebhookConnections  = 256
	maxBotConnections      = 32
	maxDownloads           = 128
	maxEndpointConnections = 4096
)

func newLimits(t timing) limits {
	return limits{
		interactions: make(semaphore, 4096),

		commandJobs: lane{
			queue:    newQueue(limit{64, 1024}, limit{16, 256}, errBusy),
			starting: make(semaphore, 1), callbacks: make(semaphore, maxCommandCallbacks),
		},
		pressJobs: lane{
			queue:    newQueue(limit{128, 2048}, limit{32, 256}, errBusy),
			starting: make(semaphore, 8), callbacks: make(semaphore, maxPressCallbacks),
		},
		heavyJobs: newQueue(limit{2, 32}, limit{2, 3}, errHeavyBusy),
		downloads: newQueue(limit{maxDownloads, 512}, limit{3, 32}, errBusy),

		downloaded:    &memoryPool{size: 48 << 20, stall: t.stall},
		uploads:       &memoryPool{size: 32 << 20, stall: 2 * t.stall}, // Discord needs a moment to store a file
		requestBodies: &memoryPool{size: 32 << 20, stall: t.stall},
	}
}

// timing holds the waits, so that tests can shorten them.
type timing struct {
	deferAfter   time.Duration // for a reply, before deferring it
	firstAnswer  time.Duration // Discord's deadline
	call         time.Duration // for one REST call without a large file
	jobTime      time.Duration // for a reply, with its time in the queues
	downloadTime time.Duration
	stall        time.Duration // for a transfer to make progress, while another needs its memory
	handshake    time.Duration // for the gateway's HELLO or RESUMED, at the first try
	readyWait    time.Duration // for the gateway's READY
	ackGrace     time.Duration // for a heartbeat's answer
	identifyGap  time.Duration
	firstRetry   time.Duration // after a failure to connect or register
	schedulePoll time.Duration // between looks for daily posts that are due
	drain        time.Duration // for work under way at shutdown; apologies get a quarter more
}

func defaultTiming() timing {
	return timing{
		deferAfter: 1500 * time.Millisecond, firstAnswer: 3 * time.Second, call: 10 * time.Second,
		jobTime: 2 * time.Minute, downloadTime: 30 * time.Second, stall: 750 * time.Millisecond,
		handshake: 10 * time.Second, readyWait: time.Minute, ackGrace: 2 * time.Second, identifyGap: 5 * time.Second,
		firstRetry: 250 * time.Millisecond, schedulePoll: 2 * time.Second, drain: 7 * time.Second,
	}
}
