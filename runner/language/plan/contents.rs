//! Each buffer's own pseudo-random contents. They depend only on the run's seed, the case's id and the buffer's turn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Scrambles a word by folding a wide product.
#[inline(always)]
fn scramble(word: u64) -> u64 {
    let product = (word as u128).wrapping_mul((word ^ 0xd6e8_feb8_6659_fd93) as u128);
    (product >> 64) as u64 ^ product as u64
}

impl Seed {
    /// A longer buffer's contents repeat after this many bytes. It is a prime, and far from any round number, so that
    /// bytes which come from a wrapped offset, or from another row, still differ from the right ones.
    pub const PERIOD: usize = 299_993;

    pub fn new(seed: u64) -> Seed {
        Seed(GOLDEN_RATIO).with(seed)
    }

    pub fn with(self, word: u64) -> Seed {
        Seed(scramble((self.0 ^ word).wrapping_add(GOLDEN_RATIO)))
    }

    pub fn with_text(self, text: &str) -> Seed {
        text.bytes().fold(self, |seed, byte| seed.with(byte.into()))
    }

    /// For a program that makes the same contents.
    pub fn word(self) -> u64 {
        self.0
    }

    /// The first bytes of a buffer, up to `PERIOD` of them.
    pub fn contents(self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length.next_multiple_of(8)];
        // A plain loop, because iterators make a debug build's tests several times slower here.
        let (words, mut state, mut at) = (bytes.as_chunks_mut::<8>().0, self.0, 0);
        while at < words.len() {
            state = state.wrapping_add(GOLDEN_RATIO);
            words[at] = scramble(state).to_le_bytes();
            at += 1;
        }
        bytes.truncate(length);
        bytes
    }
}
