//! 12851: the moves, and a plain search. It needs no other file, so that the exhaustive test can
//! include it.

pub const MAX_POSITION: usize = 100_000;
pub const MOVES: [&str; 3] = ["-1", "+1", "*2"];

/// Where each of `MOVES` leads. A step below 0 wraps far past any ceiling.
pub fn after_moves(position: usize) -> [usize; 3] {
    [position.wrapping_sub(1), position + 1, position * 2]
}

/// The time and the ways from `start` to each position up to twice `farthest`: a forward search
/// with no early stop and no special case.
pub fn forward(start: usize, farthest: usize) -> Vec<(u32, u32)> {
    let mut best = vec![(u32::MAX, 0); 2 * farthest + 3];
    best[start] = (0, 1);
    let mut order = vec![start];
    let mut done = 0;
    while let Some(&position) = order.get(done) {
        let (time, ways) = best[position];
        for next in after_moves(position) {
            let Some(known) = best.get_mut(next) else { continue };
            if time + 1 < known.0 {
                *known = (time + 1, ways);
                order.push(next);
            } else if time + 1 == known.0 {
                known.1 += ways;
            }
        }
        done += 1;
    }
    best
}
