package main

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/canonical/go-dqlite/client"
)

// A node is a process of the manual's program.
type node struct {
	program, folder, address string
	join                     []string
	process                  *exec.Cmd
}

func freeAddress() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	defer listener.Close()
	return listener.Addr().String()
}

// The node dies with this process, however that ends.
func (n *node) start() {
	must(os.MkdirAll(n.folder, 0o700))
	n.process = exec.Command(n.program, append([]string{n.folder, n.address}, n.join...)...)
	n.process.Env = append(os.Environ(), "GO_DQLITE_MULTITHREAD=1")
	n.process.Stderr = os.Stderr
	n.process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(n.process.Start())
}

func (n *node) kill() {
	must(n.process.Process.Kill())
	_ = n.process.Wait() // which reports the kill
}

type cluster struct {
	nodes map[string]*node
	store client.NodeStore
}

// startCluster returns once three nodes vote.
func startCluster(program, folder string) cluster {
	c := cluster{map[string]*node{}, client.NewInmemNodeStore()}
	var known []client.NodeInfo
	var first []string
	for _, name := range []string{"a", "b", "c"} {
		n := &node{program: program, folder: filepath.Join(folder, name), address: freeAddress(), join: first}
		n.start()
		c.nodes[n.address] = n
		known = append(known, client.NodeInfo{Address: n.address})
		must(c.store.Set(context.Background(), known))
		first = []string{known[0].Address}
		for _, members, _ := c.state(); members < len(known); _, members, _ = c.state() {
			time.Sleep(50 * time.Millisecond)
		}
	}
	for _, _, voters := c.state(); voters < 3; _, _, voters = c.state() {
		time.Sleep(50 * time.Millisecond)
	}
	return c
}

func (c cluster) state() (leader *node, members, voters int) {
	connection, err := client.FindLeader(context.Background(), c.store)
	must(err)
	defer connection.Close()
	info, err := connection.Leader(context.Background())
	must(err)
	all, err := connection.Cluster(context.Background())
	must(err)
	for _, member := range all {
		if member.Role == client.Voter {
			voters++
		}
	}
	return c.nodes[info.Address], len(all), voters
}
