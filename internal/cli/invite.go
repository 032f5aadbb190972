package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"os/user"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe/internal/awake"
	"tictactoe/internal/player"
	"tictactoe/internal/server"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

const inviteExamples = `  tictactoe invite               five in a row with a friend on your network
  tictactoe invite --size 3      classic noughts and crosses
  tictactoe invite --size 15 --rules renju --opening swap2 --clock 5+3
  tictactoe invite --resume      go on with the latest unfinished one
  tictactoe invite --public-address example.org:2222`

func inviteCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "invite",
		Short:   "Play a friend on another machine, who joins with one ssh command",
		Example: inviteExamples,
		Args:    cobra.NoArgs,
	}

	p := &player.Player{Env: os.Environ()}
	p.RegisterForInvitation(cmd.Flags())
	p.Look.Register(cmd.Flags())
	inviter := newInviter(cmd)

	runPlayer(cmd, p, inviter, dir, invite)
	return cmd
}

// invite listens before it takes the screen, so that a failure to is the command's own.
func invite(ctx context.Context, p *player.Player) error {
	onScreen := wantsScreen(p)
	usual := rules.Classic()
	if onScreen {
		usual = rules.Standard()
	}

	if err := p.Invite(ctx, usual); err != nil {
		return err
	}
	defer p.Parts.Invitation.End()

	if onScreen {
		return playScreen(p)
	}

	// Output that has lost its reader must not kill the program before it has told the friend.
	signal.Ignore(syscall.SIGPIPE)
	return playLines(ctx, p)
}

// The flags that say where an invitation is.
const (
	listenFlag        = "listen"
	publicAddressFlag = "public-address"
)

// newInviter adds those flags to a command.
func newInviter(cmd *cobra.Command) *server.Inviter {
	const (
		aboutListen        = "the `ADDRESS` on which an invitation listens, if not port 23234 or else a free one"
		aboutPublicAddress = "the `HOST[:PORT]` that an invitation gives, if not this machine's own"
	)

	inviter := usualInviter()
	cmd.Flags().StringVar(&inviter.Listen, listenFlag, "", aboutListen)
	cmd.Flags().StringVar(&inviter.PublicAddress, publicAddressFlag, "", aboutPublicAddress)

	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(listenFlag, cobra.NoFileCompletions))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(publicAddressFlag, cobra.NoFileCompletions))
	return inviter
}

// usualInviter is for a command that has no flags for invitations.
func usualInviter() *server.Inviter {
	return &server.Inviter{Login: loginName, Clock: awake.NewClock(time.Now)}
}

func connectInviter(p *player.Player, inviter *server.Inviter, dir *dataDir) {
	inviter.DataDir, _ = dir.path() // without one, an invitation says so
	p.Parts.Inviter = inviter
	p.Parts.Clock = inviter.Clock
}

func checkAddresses(flags *pflag.FlagSet, inviter *server.Inviter) error {
	// An unset shell variable must not open to every network what was meant for one.
	_, _, err := net.SplitHostPort(inviter.Listen)
	if flags.Changed(listenFlag) && err != nil {
		return fmt.Errorf("--listen takes HOST:PORT or :PORT, not %q", inviter.Listen)
	}

	if inviter.PublicAddress != "" && !isPublicAddress(inviter.PublicAddress) {
		return fmt.Errorf("--public-address takes HOST or HOST:PORT, not %q", inviter.PublicAddress)
	}
	return nil
}

// isPublicAddress admits nothing that a shell or ssh would read as more, since a friend pastes it.
func isPublicAddress(text string) bool {
	host, port, err := net.SplitHostPort(text)
	if err != nil { // it has no port
		host = strings.Trim(text, "[]")
		port = "22"
	}

	const highestPort = 65535
	number, isNumber := rules.ParseNumber(port)
	isPort := isNumber && number >= 1 && number <= highestPort
	isName := regexp.MustCompile(`^[\pL\d][\pL\d._-]*$`).MatchString(host)
	return isPort && (isName || net.ParseIP(host) != nil)
}

// loginName returns the user's name on this system, or nothing if that is not known.
func loginName() string {
	for _, variable := range []string{"USER", "LOGNAME", "USERNAME"} {
		if name := os.Getenv(variable); name != "" {
			return name
		}
	}

	current, err := user.Current()
	if err != nil {
		return ""
	}
	return current.Username
}

// withHowToInviteAgain names the command, if --resume has found only a game that needs it.
func withHowToInviteAgain(err error) error {
	if errors.Is(err, store.ErrInvitedGame) {
		return fmt.Errorf("%w: tictactoe invite --resume", err)
	}
	return err
}
