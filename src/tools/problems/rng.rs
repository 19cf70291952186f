//! Seeded random numbers (SplitMix64), the same on every platform.

use std::ops::RangeInclusive;

pub struct Rng(u64);

/// A one-to-one scramble in which every input bit affects every output bit.
pub fn mix(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(seed)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let choices = (range.end() - range.start() + 1) as u128;
        range.start() + ((u128::from(mix(self.0)) * choices) >> 64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.within(1..=chances) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() - 1)]
    }

    /// `count` different items of `pool`, which is reordered.
    pub fn draw<'a, T>(&mut self, pool: &'a mut [T], count: usize) -> &'a [T] {
        for drawn in 0..count {
            pool.swap(drawn, self.within(drawn..=pool.len() - 1));
        }
        &pool[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len());
    }
}
