import type { IncomingMessage, ServerResponse } from 'node:http';
import { HEADER } from '../zpak/format.ts';

/** Answers a request for an archive held in memory as a static host would, `Range: bytes=A-B` included. */
export function serveArchive(request: IncomingMessage, response: ServerResponse, archive: Uint8Array): void {
  response.setHeader('Content-Type', 'application/octet-stream');
  response.setHeader('Cache-Control', 'no-cache');
  response.setHeader('ETag', `"${Buffer.from(archive.subarray(HEADER.recordsHash, HEADER.end)).toString('hex')}"`);
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '');
  if (!range) {
    response.writeHead(200, { 'Content-Length': archive.length }).end(archive);
    return;
  }
  const start = Number(range[1]);
  const part = archive.subarray(start, range[2] ? Number(range[2]) + 1 : undefined);
  const served = part.length > 0 ? `${start}-${start + part.length - 1}` : '*';
  const headers = { 'Content-Range': `bytes ${served}/${archive.length}`, 'Content-Length': part.length };
  response.writeHead(part.length > 0 ? 206 : 416, headers).end(part);
}
