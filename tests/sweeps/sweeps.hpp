#pragma once

// Seeded trials of the enemies in the real simulation. Each prints its figures and checks its
// promises; `size` is the number of shots or flights in the larger trials.

#include "sweeps/report.hpp"

namespace pd::sweep {

void every_shot_hits(int size, Report& report);
void turrets_take_every_shot(int size, Report& report);
void compare_aims(int size, Report& report);
void shots_meet_the_decoy(int size, Report& report);

void fair_shots_can_be_dodged(int size, Report& report);
void guns_keep_their_promises(int size, Report& report);
void the_open_throttle_is_safe(int size, Report& report);
void plain_dodges_work(int size, Report& report);

void the_gate_is_safe_among_bombs(int size, Report& report);
void shells_keep_their_promises(int size, Report& report);
void what_is_lit_is_taken(int size, Report& report);
void the_cue_is_right(int size, Report& report);

void missiles_keep_out(int size, Report& report);
void compare_steering(int size, Report& report);

}  // namespace pd::sweep
