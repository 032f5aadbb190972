package cli

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"charm.land/log/v2"
	"github.com/spf13/cobra"

	"tictactoe/internal/server"
)

func serveCommand(dir *dataDir) *cobra.Command {
	config := server.Config{Limits: server.DefaultLimits()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host games over SSH",
		Example: `  tictactoe serve                    for this machine only
  tictactoe serve --listen :23234    for anybody who can reach it
  tictactoe serve --listen :23234 --authorized-keys friends.pub`,
		Args: cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(config.Listen); err != nil {
				return fmt.Errorf("--listen takes HOST:PORT or :PORT, not %q", config.Listen)
			}
			// An unset shell variable must not open a server that was meant to be private.
			if cmd.Flags().Changed("authorized-keys") && config.AuthorizedKeys == "" {
				return errors.New("--authorized-keys needs the name of a file")
			}
			if limits := config.Limits; min(limits.Connections, limits.PerAddress, limits.Rooms, limits.Files) < 1 {
				return errors.New("a limit must be 1 or more")
			}
			return nil
		},
		RunE: running(func(cmd *cobra.Command, _ []string) (err error) {
			if config.DataDir, err = dir.path(); err != nil {
				return err
			}
			return serve(cmd, config)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&config.Listen, "listen", "localhost:23234", "the `ADDRESS` to listen on")
	flags.StringVar(&config.PublicAddress, "public-address", "", "the `HOST[:PORT]` that invitations give, if not the one listened on")
	flags.StringVar(&config.AuthorizedKeys, "authorized-keys", "", "let in only the keys in this `FILE`")
	flags.IntVar(&config.Limits.Connections, "max-connections", config.Limits.Connections, "connections in all")
	flags.IntVar(&config.Limits.PerAddress, "max-per-address", config.Limits.PerAddress, "connections from one address")
	flags.IntVar(&config.Limits.Rooms, "max-rooms", config.Limits.Rooms, "rooms in all")
	flags.IntVar(&config.Limits.Files, "max-saved", config.Limits.Files, "saved games and settings of all players together")
	return cmd
}

func serve(cmd *cobra.Command, config server.Config) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a log that has lost its reader must not cut the goodbyes short
	config.Log = log.NewWithOptions(os.Stderr, log.Options{ReportTimestamp: true, TimeFormat: time.RFC3339, Formatter: log.LogfmtFormatter})
	server.SpareMemory()
	s, err := server.Listen(config)
	if err != nil {
		return err
	}
	fmt.Printf("Play:             ssh %[1]s\nMeet in a room:   ssh -t %[1]s ROOM\n", s.Destination())
	if address, ok := s.Addr().(*net.TCPAddr); ok && address.IP.IsLoopback() {
		fmt.Printf("Only this machine can connect. To open it to others: tictactoe serve --listen :%d\n", address.Port)
	} else if config.PublicAddress == "" {
		fmt.Println("Other machines can connect too, by this machine's name or address.")
	}
	return s.Serve(ctx)
}
