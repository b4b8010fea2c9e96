/** The arguments with which `unshare` runs a command on a network that has loopback only. */
export const ISOLATED = ['--user', '--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
