#pragma once

#include "track.hpp"

// What is done to a whole track. Each treats the track as a loop, whose end leads into its start:
// a sound that is played once needs silence at its end to hold the tail.
namespace pd {

// The echoes alone, bouncing from side to side and growing duller.
Track echoes_of(const Track& dry, double delay_seconds, double feedback);

// The reverberation alone, which falls by 60 dB in `seconds`.
Track reverberation_of(const Track& dry, double seconds);

void cut_below(Track& track, double hz);

// Every other frame of a mono track, without the treble that would then fold down.
Track at_half_rate(const Track& track);

// A gain for each frame, which turns the level down smoothly around every peak above `ceiling`.
std::vector<double> limiting_gains(const Track& track, double ceiling);

double peak_of(const Track& track);

// Both are in decibels, weighted for the ear roughly as LUFS are. The first leaves out rests; the
// second is the loudest tenth of a second.
double sustained_loudness(const Track& track);
double burst_loudness(const Track& track);

}  // namespace pd
