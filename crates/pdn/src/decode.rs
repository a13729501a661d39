//! A sliding window of decoded text over a file of any size.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;

use crate::MAX_GAME_BYTES;

const CHUNK_BYTES: usize = 128 * 1024;
/// Exceeds the size limit of a game, so that the parser can tell when a game is over that limit.
const MIN_WINDOW_BYTES: usize = MAX_GAME_BYTES + 4096;

pub(crate) struct TextWindow<R> {
    source: R,
    /// `None` while the file has been ASCII, which says nothing of its encoding.
    decoder: Option<Decoder>,
    text: String,
    offset: usize,
    is_at_end: bool,
}

impl<R: Read> TextWindow<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: None, text: String::new(), offset: 0, is_at_end: false }
    }

    /// The unconsumed text: at least [`MIN_WINDOW_BYTES`], unless the file ends first.
    pub fn fill_buffer(&mut self) -> io::Result<&str> {
        while !self.is_at_end && self.text.len() - self.offset < MIN_WINDOW_BYTES {
            self.text.drain(..std::mem::take(&mut self.offset));
            let mut chunk = Vec::with_capacity(CHUNK_BYTES);
            self.source.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk)?;
            self.is_at_end = chunk.len() < CHUNK_BYTES;

            let is_ascii_so_far = self.decoder.is_none() && chunk.is_ascii();
            let decoder = self.decoder.get_or_insert_with(|| {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(&chunk, self.is_at_end);
                detector.guess(None, Utf8Detection::Allow).new_decoder()
            });
            self.text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(&chunk, &mut self.text, self.is_at_end);
            self.decoder.take_if(|_| is_ascii_so_far);
        }
        Ok(&self.text[self.offset..])
    }

    pub fn consume(&mut self, byte_count: usize) {
        self.offset += byte_count;
    }
}
