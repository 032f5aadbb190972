package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"charm.land/log/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe/internal/server"
)

const aboutServing = `Host games over SSH.
The log gives each player's name and the fingerprint of their key.
A file of keys has one to a line. A change to it counts within 10 seconds,
and disconnects whoever is no longer welcome.`

const serveExamples = `  tictactoe serve                    for this machine only
  tictactoe serve --listen :23234    for anybody who can reach it
  tictactoe serve --listen :23234 --authorized-keys friends.pub
  tictactoe serve --listen :23234 --banned-keys banned.txt`

func serveCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Host games over SSH",
		Long:    aboutServing,
		Example: serveExamples,
		Args:    cobra.NoArgs,
	}

	config := server.Config{Limits: server.DefaultLimits()}
	registerServeFlags(cmd.Flags(), &config)

	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		return checkServeFlags(cmd.Flags(), config)
	}
	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		path, err := dir.path()
		if err != nil {
			return err
		}
		config.DataDir = path
		return serve(cmd.Context(), config)
	})
	return cmd
}

func registerServeFlags(flags *pflag.FlagSet, config *server.Config) {
	const aboutPublicAddress = "the `HOST[:PORT]` that invitations give, if not the one listened on"
	const aboutAuthorized = "let in only the keys in this `FILE`, as it changes"
	const aboutBanned = "keep out the keys and SHA256: fingerprints in this `FILE`, as it changes"

	flags.StringVar(&config.Listen, "listen", "localhost:23234", "the `ADDRESS` to listen on")
	flags.StringVar(&config.PublicAddress, "public-address", "", aboutPublicAddress)
	flags.StringVar(&config.AuthorizedKeys, "authorized-keys", "", aboutAuthorized)
	flags.StringVar(&config.BannedKeys, "banned-keys", "", aboutBanned)

	limits := &config.Limits
	flags.IntVar(&limits.Connections, "max-connections", limits.Connections, "connections in all")
	flags.IntVar(&limits.PerAddress, "max-per-address", limits.PerAddress, "connections from one address")
	flags.IntVar(&limits.Rooms, "max-rooms", limits.Rooms, "rooms in all")
	flags.IntVar(&limits.Files, "max-saved", limits.Files, "saved games and settings of all players together")
}

func checkServeFlags(flags *pflag.FlagSet, config server.Config) error {
	if _, _, err := net.SplitHostPort(config.Listen); err != nil {
		return fmt.Errorf("--listen takes HOST:PORT or :PORT, not %q", config.Listen)
	}

	// An unset shell variable must not open a server that was meant to be private.
	for _, name := range []string{"authorized-keys", "banned-keys"} {
		flag := flags.Lookup(name)
		if flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s needs the name of a file", name)
		}
	}

	limits := config.Limits
	lowest := min(limits.Connections, limits.PerAddress, limits.Rooms, limits.Files)
	if lowest < 1 {
		return errors.New("a limit must be 1 or more")
	}
	return nil
}

// serve runs a server until a signal ends it.
func serve(ctx context.Context, config server.Config) error {
	ctx, stop := signal.NotifyContext(ctx, endSignals()...)
	defer stop()

	// A log that has lost its reader must not kill the server before it has told its players.
	signal.Ignore(syscall.SIGPIPE)
	config.Log = log.NewWithOptions(os.Stderr, log.Options{
		ReportTimestamp: true,
		TimeFormat:      time.RFC3339,
		Formatter:       log.LogfmtFormatter,
	})

	s, err := server.Listen(config)
	if err != nil {
		return err
	}

	printHowToConnect(s, config)
	return s.Serve(ctx)
}

func printHowToConnect(s *server.Server, config server.Config) {
	fmt.Printf("Play:             ssh %s\n", s.Destination())
	fmt.Printf("Meet in a room:   ssh -t %s ROOM\n", s.Destination())

	address, isTCP := s.Addr().(*net.TCPAddr)
	switch {
	case isTCP && address.IP.IsLoopback():
		fmt.Printf("Only this machine can connect. To open it to others: tictactoe serve --listen :%d\n", address.Port)
	case config.PublicAddress == "":
		fmt.Println("Other machines can connect too, by this machine's name or address.")
	}
}
