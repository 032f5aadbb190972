//go:build train

package engine

import (
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"tictactoe/rules"
)

var (
	tuneA = flag.String("a", "", "")
	tuneB = flag.String("b", "", "")
	wA    = flag.String("wa", "", "")
	wB    = flag.String("wb", "", "")
	pairs = flag.Int("pairs", 100, "")
	ruleN = flag.Int("rule", 0, "")
	ms    = flag.Int("ms", 0, "")
)

func TestMatch(t *testing.T) {
	prepare()
	var es [2]*Engine
	var ws [2]*learned
	for i, s := range []string{*tuneA, *tuneB} {
		es[i] = New(1 << 21)
		es[i].threads = []*thread{{table: es[i].table}}
		for _, kv := range strings.Split(s, ",") {
			var k, v int
			if n, _ := fmt.Sscanf(kv, "%d=%d", &k, &v); n == 2 {
				es[i].threads[0].tune[k] = v
			}
		}
		ws[i] = new(weights)
		if b, err := os.ReadFile([]string{*wA, *wB}[i]); err == nil {
			binary.Decode(b, binary.LittleEndian, ws[i])
		}
	}
	use := func(i int) {
		if *wA != *wB {
			weights = *ws[i]
			for c, p := range weights.Priority {
				traits[c].priority = p
			}
		}
	}
	size := 20
	if *ruleN > 0 {
		size = 15
	}
	v := playedGame{Size: size, Rules: rules.RuleSet(*ruleN)}.variant()
	random, survey, oe := rand.New(rand.NewPCG(*seed, 77)), new(Survey), New(1<<19)
	var res [3]int
	var spent [2]time.Duration
	for range *pairs {
		opening := balancedOpening(oe, survey, v, random, 1500, 110)
		for first := range 2 {
			es[0].Forget()
			es[1].Forget()
			g, out := opening, 2
			for i := first; !g.Over() && g.Len() < 110; i ^= 1 {
				use(i)
				t0 := time.Now()
				r := es[i].Search(context.Background(), v, g.Position(), Limits{Nodes: *nodes})
				spent[i] += time.Since(t0)
				if r.WinIn > 0 {
					out = i
					break
				}
				var err error
				if g, err = g.Play(r.Move); err != nil {
					t.Fatal(err, g.Moves())
				}
			}
			res[out]++
		}
	}
	fmt.Printf("a=%s%s b=%s%s: %v %.1f%% time %.1f %.1f\n", *tuneA, *wA, *tuneB, *wB, res, 50*(float64(res[0])+float64(res[2])/2)/float64(*pairs), spent[0].Seconds(), spent[1].Seconds())
}

func TestSPSA(t *testing.T) {
	prepare()
	c := []float64{25, 16, 18, 220, 3, 4, 7, 3, 4, 5, 50, 10, 6, 70, 35, 4}
	x := make([]float64, len(c))
	for _, kv := range strings.Split(*tuneA, ",") {
		var k, v int
		if n, _ := fmt.Sscanf(kv, "%d=%d", &k, &v); n == 2 {
			x[k] = float64(v)
		}
	}
	var es [2]*Engine
	for i := range es {
		es[i] = New(1 << 19)
		es[i].threads = []*thread{{table: es[i].table}}
	}
	random, survey, oe := rand.New(rand.NewPCG(*seed, 78)), new(Survey), New(1<<19)
	began := time.Now()
	for it := 0; time.Since(began) < *playFor; it++ {
		v := []playedGame{{Size: 20}, {Size: 20}, {Size: 15, Rules: rules.Exact}, {Size: 15, Rules: rules.Renju}}[it%4].variant()
		d := make([]float64, len(c))
		for k := range c {
			d[k] = float64(2*random.IntN(2) - 1)
			es[0].threads[0].tune[k] = int(x[k]+d[k]*c[k]+1000.5) - 1000
			es[1].threads[0].tune[k] = int(x[k]-d[k]*c[k]+1000.5) - 1000
		}
		es[0].threads[0].tune[16], es[1].threads[0].tune[16] = 1, 1
		opening := balancedOpening(oe, survey, v, random, 800, 110)
		sum := 0.0
		for first := range 2 {
			es[0].Forget()
			es[1].Forget()
			g := opening
			for i := first; !g.Over() && g.Len() < 70; i ^= 1 {
				r := es[i].Search(context.Background(), v, g.Position(), Limits{Time: time.Duration(*ms) * time.Millisecond})
				if r.WinIn > 0 {
					sum += float64(1 - 2*i)
					break
				}
				if r.LossIn > 0 {
					sum -= float64(1 - 2*i)
					break
				}
				g, _ = g.Play(r.Move)
			}
		}
		rate := 0.022 * (1.25 - float64(time.Since(began))/float64(*playFor))
		for k := range c {
			x[k] += rate * c[k] * d[k] * sum
		}
		if it%200 == 0 {
			fmt.Print(it, " ")
			for k := range x {
				fmt.Printf("%d=%.0f,", k, x[k])
			}
			fmt.Println()
		}
	}
}
