/** The text of a byte stream in UTF-8, or in the UTF-16 that PowerShell and Notepad save. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    // Neither of these bytes occurs in UTF-8, so the first of a byte order mark is enough.
    decoder ??= new TextDecoder(
      chunk[0] === 0xff ? 'utf-16le' : chunk[0] === 0xfe ? 'utf-16be' : 'utf-8',
    );
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}
