// PGlite whose commits outlast a power cut. As it comes, it turns fsync off, and its file system has none to call.
import { closeSync, fsyncSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** `-F` turns fsync off. The log's usual fdatasync does nothing in PGlite, and never reaches its file system. */
const START_PARAMS = [...PGlite.defaultStartParams.filter((each) => each !== '-F'), '-c', 'wal_sync_method=fsync'];

/** Windows cannot flush a folder. */
const canFlush = (isFolder) => !isFolder || process.platform !== 'win32';

function addFsync({ FS, NODEFS }) {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (canFlush(FS.isDir(node.mode))) NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

class FlushingFS extends NodeFS {
  // Before PostgreSQL starts, because recovery from a crash must be flushed too.
  init(pg, options) {
    return super.init(pg, { ...options, preRun: [...options.preRun, addFsync] });
  }
}

function flush(path) {
  const isFolder = statSync(path).isDirectory();
  if (!canFlush(isFolder)) return;
  const descriptor = openSync(path, isFolder ? 'r' : 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

export async function openDurable(folder) {
  const db = await PGlite.create({ fs: new FlushingFS(folder), startParams: START_PARAMS });
  // PGlite unpacks a new database by itself, so PostgreSQL takes those files to be on the disk already.
  for (const name of [...readdirSync(folder, { recursive: true }), '.', '..']) flush(join(folder, name));
  return db;
}
