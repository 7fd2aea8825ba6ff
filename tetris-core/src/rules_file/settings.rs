//! Every key of a rules file, in the order in which they are applied and written.

use alloc::format;
use alloc::string::ToString;

use super::choices::Dealing;
use super::error::Fault;
use super::form::Form;
use super::pieces::Defs;
use crate::input::Button;
use crate::moves::Spin;
use crate::pieces::Family;
use crate::pieces::PieceSet;
use crate::rules::Rules;

type RulesForm<'a, 't> = Form<'a, 't, Rules<'a>>;

const SPINS: [(Spin, &str); 3] = [(Spin::None, "none"), (Spin::Mini, "mini"), (Spin::Full, "full")];

pub(super) fn settings(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    form.skip("preset");
    form.skip("strict");
    form.skip("mode");
    start(form)?;
    keys(form)?;
    pace(form)?;
    end(form)?;
    scoring(form)?;
    versus(form)
}

fn start(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    form.built("name", &Rules::name, &Rules::with_name)?;
    let has_pieces = form.built("pieces", &|r| Defs(r.pieces.defs), &|r, defs| {
        Ok(r.with_pieces(PieceSet { defs: defs.0, family: Family::of(defs.0), ..r.pieces }))
    })?;
    form.field("spin_rule", &|r| &mut r.pieces.spin_rule)?;
    form.field("first_drop", &|r| &mut r.pieces.first_drop)?;
    form.built("spawn_offset", &|r| r.pieces.spawn_offset(), &|r, rows| {
        Ok(r.with_pieces(r.pieces.with_spawn_offset(rows)?))
    })?;
    // The preset's offset may not suit the file's pieces.
    form.blame("pieces", form.now.pieces.with_spawn_offset(form.now.pieces.spawn_offset()))?;
    // The builders accept a piece that is wider than the well if the well is set first. So a file that
    // names both must be able to say that, and it is `conflicts` that refuses it.
    form.built("well", &Rules::well, &|r, well| {
        if has_pieces { Ok(Rules { well, ..r }.with_pieces(r.pieces)) } else { r.with_well(well) }
    })?;
    form.built("deal", &Dealing::of, &|r, dealing| r.with_deal(dealing.deal))?;
    form.built("previews", &|r| u32::from(r.previews), &|r, count| {
        r.with_previews(count as usize)
    })?;
    form.field("ghost", &|r| &mut r.ghost)?;
    form.built("debris", &Rules::debris, &Rules::with_debris)?;
    form.built("tick", &Rules::tick, &Rules::with_tick).map(drop)
}

fn keys(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    for &button in Button::ALL {
        let key = format!("button.{}", button.to_string().replace([' ', '-'], "_"));
        form.built(&key, &|r| r.buttons.contains(button), &|r, on| Ok(r.with_button(button, on)))?;
    }
    form.field("das", &|r| &mut r.handling.das)?;
    form.field("arr", &|r| &mut r.handling.arr)?;
    form.built("soft_drop", &|r| r.handling.soft_drop, &Rules::with_soft_drop)?;
    form.field("das_cut", &|r| &mut r.handling.das_cut)?;
    form.field("misdrop_guard", &|r| &mut r.handling.misdrop_guard)?;
    form.field("wall_charge", &|r| &mut r.wall_charge)?;
    form.field("charge_in_delays", &|r| &mut r.charge_in_delays)?;
    form.field("soft_drop_lock", &|r| &mut r.soft_drop_locks)?;
    form.field("early_input", &|r| &mut r.early_input)?;
    form.field("turn_before_shift", &|r| &mut r.turn_before_shift)?;
    form.field("button_priority", &|r| &mut r.button_priority)
}

fn pace(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    form.field("gravity", &|r| &mut r.gravity)?;
    form.field("opening_delay", &|r| &mut r.opening_delay)?;
    form.field("lock_down", &|r| &mut r.lock_down)?;
    form.field("lock_delay", &|r| &mut r.delays.lock)?;
    form.field("clear_at_lock", &|r| &mut r.clear_at_lock)?;
    form.field("clear_delay", &|r| &mut r.delays.clear)?;
    form.field("clear_beat", &|r| &mut r.clear_beat)?;
    form.field("entry_delay", &|r| &mut r.delays.entry)?;
    form.field("entry_delay_by_row", &|r| &mut r.are_by_row)?;
    form.built("delays_by_level", &Rules::delays_by_level, &Rules::with_delays_by_level).map(drop)
}

fn end(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    form.built("levels", &Rules::levels, &Rules::with_levels)?;
    form.field("start_level", &|r| &mut r.start_level)?;
    form.built("goal", &Rules::goal, &Rules::with_goal)?;
    form.field("lock_out", &|r| &mut r.lock_out)?;
    form.field("clutch", &|r| &mut r.clutch)
}

fn scoring(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    for (spin, name) in SPINS {
        form.field(&format!("scoring.lines.{name}"), &|r| &mut r.scoring.lines.0[spin as usize])?;
    }
    form.field("scoring.perfect_clears.plain", &|r| &mut r.scoring.perfect)?;
    form.field("scoring.perfect_clears.back_to_back", &|r| &mut r.scoring.perfect_back_to_back)?;
    form.field("scoring.back_to_back_percent", &|r| &mut r.scoring.back_to_back_percent)?;
    form.field("scoring.perfect_clear_keeps_chain", &|r| &mut r.scoring.perfect_clear_keeps_chain)?;
    form.field("scoring.perfect_clear_is_difficult", &|r| {
        &mut r.scoring.perfect_clear_is_difficult
    })?;
    form.field("scoring.combo", &|r| &mut r.scoring.combo)?;
    form.field("scoring.piece", &|r| &mut r.scoring.piece)?;
    form.field("scoring.soft_drop", &|r| &mut r.scoring.soft_drop)?;
    form.field("scoring.hard_drop", &|r| &mut r.scoring.hard_drop)?;
    form.field("scoring.soft_drop_paid_at_lock", &|r| &mut r.scoring.soft_drop_paid_at_lock)?;
    form.field("scoring.nes_soft_drop_points", &|r| &mut r.scoring.nes_soft_drop_points)?;
    form.field("scoring.multiplier", &|r| &mut r.scoring.multiplier)?;
    let limit = |r: &Rules<'_>| Some(r.scoring.limit).filter(|&limit| limit < u64::MAX);
    form.built("scoring.limit", &limit, &|r, limit| {
        Ok(r.with_scoring(r.scoring.with_limit(limit.unwrap_or(u64::MAX))))
    })
    .map(drop)
}

fn versus(form: &mut RulesForm<'_, '_>) -> Result<(), Fault> {
    for (spin, name) in SPINS {
        form.field(&format!("attack.lines.{name}"), &|r| &mut r.attack.lines.0[spin as usize])?;
    }
    form.field("attack.combos", &|r| &mut r.attack.combos)?;
    form.field("attack.combo_multiplier", &|r| &mut r.attack.combo_multiplier)?;
    form.field("attack.back_to_back", &|r| &mut r.attack.back_to_back)?;
    form.field("attack.garbage_bonus", &|r| &mut r.attack.garbage_bonus)?;
    form.field("attack.chain", &|r| &mut r.attack.chain)?;
    form.field("attack.perfect_clear", &|r| &mut r.attack.perfect)?;
    form.built("attack.scale", &|r| r.attack.scale, &|r, (numerator, denominator)| {
        Ok(r.with_attack(r.attack.with_scale(numerator, denominator)?))
    })?;
    form.field("opener_phase", &|r| &mut r.opener_phase)?;
    form.built("garbage_cap", &Rules::garbage_cap, &Rules::with_garbage_cap)?;
    form.field("garbage_after_clears", &|r| &mut r.garbage_after_clears)?;
    form.built("garbage_messiness", &Rules::garbage_messiness, &Rules::with_garbage_messiness)?;
    form.built("garbage_travel", &Rules::garbage_travel, &Rules::with_garbage_travel).map(drop)
}
