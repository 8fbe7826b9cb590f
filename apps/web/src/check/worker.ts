import { fetchTranscript } from '@beetle/client';
import type { Finding, Question } from './finding.ts';
import { Judge } from './judge.ts';

const judge = new Judge();

async function answer(question: Question): Promise<Finding> {
  const rest = await fetchTranscript(question.base, question.code, judge.seq);
  return rest.ok ? judge.hear(rest.value, question) : { status: 'unreachable' };
}

// The page asks one question at a time.
addEventListener('message', async ({ data }: MessageEvent<Question>) => {
  postMessage(await answer(data));
});
