# A workspace of its own, so that a normal install does not pay for the peers.
packages: []
permissions:
  '@trpc/client':
    skills: false
  '@trpc/server':
    skills: false
