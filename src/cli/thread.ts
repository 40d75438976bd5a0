import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs'
import { PartMaker } from '../exports/jobs.ts'

expose(new PartMaker(), nodeEndpoint(parentPort!))
