//! Double cancelling in the opening.

use super::garbage::GarbageQueue;
use crate::rules::Rules;
use crate::scoring::Parts;

impl GarbageQueue {
    /// Cancels waiting rows with an attack of the [opener phase](Rules::with_opener_phase), and gives the
    /// rows that are left to send.
    ///
    /// As in the original, this goes packet by packet, a surge is three packets, and only the first
    /// packet that gets through counts as sent.
    #[inline(never)]
    pub fn cancel_in_opener(&mut self, rules: &Rules<'_>, attack: Parts) -> u32 {
        let third = attack.surge.saturating_add(1) / 3;
        let last_third = attack.surge.saturating_sub(2 * third);
        let mut sent = 0_u32;
        // An attack stops at the largest number, and so must its packets together.
        let mut room = u32::MAX;
        for packet in [third, third, last_third, attack.action, attack.perfect] {
            let packet = packet.min(room);
            room = room.saturating_sub(packet);
            if sent > 0 {
                sent = sent.saturating_add(packet);
                continue;
            }
            let is_doubled = self.pending >= self.sent_in_opener.into();
            sent = self.cancel(rules, packet);
            if is_doubled {
                self.cancel(rules, packet);
            }
            self.sent_in_opener =
                self.sent_in_opener.saturating_add(sent.min(u16::MAX.into()) as u16);
        }
        sent
    }
}
