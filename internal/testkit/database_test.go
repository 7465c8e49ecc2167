package testkit

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"mazebot/internal/scores"
	"mazebot/internal/testkit/discordtest"
	"mazebot/internal/testkit/scorestest"
)

// contained returns the program in namespaces of its own, as in a container, where a
// script first mounts something. Its database is data/mazebot.db in folder.
func contained(t *testing.T, folder, script string, env []string, args ...string) *exec.Cmd {
	unshare, err := exec.LookPath("unshare")
	if err != nil || exec.Command(unshare, "-rm", "mount", "-t", "tmpfs", "none", t.TempDir()).Run() != nil {
		t.Skip("a user cannot mount in a namespace here")
	}
	cmd := program(t, append(env, "MAZEBOT_DATABASE=data/mazebot.db", "PATH="+os.Getenv("PATH")))
	cmd.Args = append([]string{unshare, "-rm", "sh", "-ec", script + `; exec "$@"`, "sh", cmd.Path}, args...)
	cmd.Path, cmd.Dir = unshare, folder
	return cmd
}

// withDatabase returns a folder that holds data/mazebot.db.
func withDatabase(t *testing.T) string {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "data"), 0o755))
	scorestest.Open(t, filepath.Join(folder, "data", "mazebot.db")).Close()
	return folder
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// output runs a command, and checks its exit status.
func output(t *testing.T, cmd *exec.Cmd, status int) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if exitStatus(err) != status {
		t.Fatalf("%v:\n%s", err, out)
	}
	return string(out)
}

func TestMountingOnlyTheFileLosesNoPress(t *testing.T) {
	t.Parallel()
	folder := withDatabase(t)
	const mount = `mkdir -p host; mount --bind data host; mount -t tmpfs none data
		touch data/mazebot.db; mount --bind host/mazebot.db data/mazebot.db`
	discord := discordtest.New(t)
	p := start(t, contained(t, folder, mount, settingsFor(discord)))
	ann := admin(discord)
	board := playDaily(ann)
	ann.Press(board, board.BestArrow(t)).Reply()
	must(t, p.Process.Kill())
	expect(t, <-p.log, "only the database's file is mounted", "Mount its folder")

	start(t, contained(t, folder, mount, settingsFor(discord)))
	expect(t, playDaily(ann).Content, "Ranked", "1 press ")
}

func TestAReadOnlyMount(t *testing.T) {
	t.Parallel()
	folder, mount := withDatabase(t), `mount --bind -o ro data data`
	expect(t, output(t, contained(t, folder, mount, settingsFor(discordtest.New(t))), 1), "read-only mount", ":ro")
	expect(t, output(t, contained(t, folder, mount, nil, "export"), 0), `{"type":"end"}`)
}

func TestADiskThatIsFullFromTheStart(t *testing.T) {
	t.Parallel()
	const mount = `mount -t tmpfs -o size=64k none data; head -c 65536 /dev/zero > data/filler`
	discord := discordtest.New(t)
	p := start(t, contained(t, withDatabase(t), mount, settingsFor(discord)))
	expect(t, playDaily(discord.Member(1)).Content, "Practice", "unavailable")
	p.terminate(t)
	expect(t, <-p.log, "disk is full", "Free some space")
}

func TestTheAdvisedChownWorks(t *testing.T) {
	t.Parallel()
	for _, foreign := range [][]string{{"data"}, {"data/mazebot.db"}, {"data", "data/mazebot.db"}} {
		folder := filepath.Join(t.TempDir(), "Ann's bot")
		must(t, os.Rename(withDatabase(t), folder))
		for _, name := range foreign {
			if os.Chown(filepath.Join(folder, name), 1234, 1234) != nil {
				t.Skip("only root can give a file away")
			}
		}
		// In its namespace the bot has no rights over the files of user 1234.
		settings := settingsFor(discordtest.New(t))
		refusal := output(t, contained(t, folder, "true", settings), 1)
		expect(t, refusal, "permission denied", "chown 0:0 ")
		output(t, exec.Command("sh", "-c", regexp.MustCompile(`chown .*`).FindString(refusal)), 0)
		start(t, contained(t, folder, "true", settings)).terminate(t)
	}
}

func awaitBackups(t *testing.T, path string, n int) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); len(scores.Backups(path)) < n; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no backup was made")
		}
	}
}

func TestBackupsNeedNoSetUp(t *testing.T) {
	t.Parallel()
	discord, path := discordtest.New(t), scorestest.SQLite(t)
	setting := "MAZEBOT_DATABASE=" + path
	p := startBot(t, discord, setting, "MAZEBOT_BACKUPS=off")
	ann := admin(discord)
	finishDaily(t, ann, playDaily(ann))
	p.terminate(t)
	expect(t, output(t, program(t, []string{setting}, "restore"), 2), "No backups")

	p = startBot(t, discord, setting)
	awaitBackups(t, path, 1)
	p.terminate(t)
	expect(t, <-p.log, "backed up the database")
	backup := scores.Backups(path)[0].Path
	expect(t, output(t, program(t, []string{setting}, "restore"), 2), backup+"  (1 game, 1 schedule)")

	must(t, os.WriteFile(path, []byte(strings.Repeat("damage", 1000)), 0o600))
	expect(t, output(t, program(t, append(settingsFor(discord), setting)), 1), "mazebot restore "+backup)
	must(t, os.Remove(path))
	p = startBot(t, discord, setting)
	awaitBackups(t, path, 2)
	expect(t, output(t, program(t, nil, "restore", backup), 2), "it is a backup of "+path)
	expect(t, output(t, program(t, []string{setting}, "restore", backup), 0), "Restored")
	expect(t, ann.Use("stats").Reply().Content, "at par: 1")
	p.terminate(t)
	expect(t, <-p.log, "backups that are of another database", "mazebot restore "+backup)
}

// Each amount of free space stops the command at another step.
func TestARestoreOrImportOnAFullDiskChangesNothing(t *testing.T) {
	t.Parallel()
	export := `{"type":"mazebot","version":1}`
	for i := range 3000 {
		export += fmt.Sprintf("\n"+`{"type":"player","server":"1","member":"%d","name":"%040d"}`, i, i)
	}
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "all.jsonl"), []byte(export+"\n"+`{"type":"end"}`), 0o600))
	load := program(t, []string{"MAZEBOT_DATABASE=saved.db"}, "import", "all.jsonl")
	load.Dir = folder
	output(t, load, 0)
	saved, err := os.Stat(filepath.Join(folder, "saved.db"))
	must(t, err)
	// The script gives the disk this much free space, and fails if the command fails and changes a file.
	const script = `mkdir -p data; mount -t tmpfs -o size=8m none data; cd data; mkdir mazebot.db.backups; %s
		head -c $(($(df -B1 --output=avail . | tail -1) - %d)) /dev/zero > filler; cd ..
		state() { find data | sort; find data -type f -exec cksum {} +; }; before=$(state)
		"$@" || { [ "$before" = "$(state)" ] || { state; exit 9; }; exit 2; }; exit 0`
	for _, tt := range []struct {
		setUp, command string
		copies         float64 // of the database, for which there is room
		status         int
	}{
		{"true", "import all.jsonl", 0.5, 2},
		{"true", "restore saved.db", 0.5, 2},
		{"yes | head -c 9999 > mazebot.db", "restore saved.db", 0.5, 2},
		{"yes | head -c 9999 > mazebot.db", "restore saved.db", 1.5, 0},
		{"cp ../saved.db mazebot.db", "restore saved.db", 1.5, 2},
		{"cp ../saved.db mazebot.db", "restore saved.db", 2.5, 2},
		{"cp ../saved.db mazebot.db", "restore saved.db", 3.5, 0},
	} {
		args := strings.Fields(tt.command)
		cmd := contained(t, folder, fmt.Sprintf(script, tt.setUp, int(tt.copies*float64(saved.Size()))), nil, args...)
		if out := output(t, cmd, tt.status); tt.status != 0 {
			expect(t, out, "disk is full")
		}
	}
}

func TestAFileThatIsDeletedUnderTheBotTakesNoPress(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	p := startBot(t, discord, "MAZEBOT_BACKUPS=off")
	path := filepath.Join(p.Dir, "mazebot.db")
	checkOutage(t, discord, p, "could not be saved", "was deleted", func(gone bool) {
		if gone {
			must(t, os.Rename(path, path+".moved"))
		} else {
			must(t, os.Rename(path+".moved", path))
		}
	})
}

func TestASecondBotIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	t.Parallel()
	discord, setting := discordtest.New(t), "MAZEBOT_DATABASE="+scorestest.SQLite(t)
	first := startBot(t, discord, setting)
	expect(t, output(t, program(t, append(settingsFor(discord), setting)), 1), "another bot is using")
	must(t, first.Process.Kill())
	<-first.log
	startBot(t, discord, setting).terminate(t)
}

func TestAnInterruptedImportLeavesNothing(t *testing.T) {
	t.Parallel()
	cmd := program(t, nil, "import", "-")
	in, err := cmd.StdinPipe()
	must(t, errors.Join(err, cmd.Start()))
	// This is more than a pipe holds, so the import is under way once it is written.
	_, err = io.WriteString(in, `{"type":"mazebot","version":1}`+strings.Repeat("\n", 1<<18))
	must(t, errors.Join(err, cmd.Process.Signal(os.Interrupt)))
	status := exitStatus(cmd.Wait())
	if left, _ := os.ReadDir(cmd.Dir); status != 2 || len(left) > 0 {
		t.Errorf("status %d, and it left %v", status, left)
	}
}

func TestRoundTripsToPostgreSQL(t *testing.T) {
	t.Parallel()
	discord, proxy := discordtest.New(t), scorestest.NewProxy(t, scorestest.Postgres(t))
	p := startBot(t, discord, "MAZEBOT_DATABASE="+proxy.URL)
	post := admin(discord).Use("daily").Reply()
	// The bot's own work at the start and on the hour can add to a try, but not to all of them.
	var tries [][3]int
	for i := range 5 {
		member := discord.Member(2 + i)
		proxy.RoundTrips()
		board := member.Press(post, "Play").Reply()
		play := proxy.RoundTrips()
		awaitHealth(t, p.address)
		time.Sleep(2500 * time.Millisecond) // longer than the scheduler's tick, and than pgx waits before it pings
		idle := proxy.RoundTrips()
		expect(t, member.Press(board, board.BestArrow(t)).Reply().Content, "Ranked", "1 press ")
		if tries = append(tries, [3]int{play, idle, proxy.RoundTrips()}); tries[i] == [3]int{2, 0, 1} {
			return
		}
	}
	t.Errorf("Play, being idle and a press took %v, want 2, 0 and 1", tries)
}
