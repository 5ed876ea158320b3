// Many rooms share a number, so one that is logged leads to no room.
const SHARDS = 4093;

/** What a load balancer hashes on, to send a room's sockets to one server. */
export function shardOf(code: string): number {
  let shard = 0;
  for (const letter of code.toUpperCase().replace(/[^A-Z]/g, "")) {
    shard = (shard * 31 + letter.charCodeAt(0)) % SHARDS;
  }
  return shard;
}
