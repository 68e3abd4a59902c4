#pragma once

#include <cstdint>
#include <vector>

#include "filter.hpp"
#include "track.hpp"

namespace pd {

enum class Wave : std::uint8_t { sine, saw, square, noise, crackle };

// Times in seconds. The decay and the release are each the time taken to fall by 60 dB.
struct Envelope {
  double attack = 0.002;
  double decay = 1;
  double sustain = 0;
  double release = 0.05;
};

// Starts `octaves` away and closes all but a twentieth of the distance in `seconds`.
struct Sweep {
  double octaves = 0;
  double seconds = 1;
};

struct Wobble {
  double hz = 0;
  double depth = 0;  // semitones for vibrato, a fraction of the level for tremolo
};

// Phase modulation of a sine by another at `ratio` times its pitch: bells and metal.
struct Overtones {
  double ratio = 1;
  double index = 0;
  double decay = 1;
};

// Detuned copies, spread from left to right.
struct Unison {
  int voices = 1;
  double cents = 0;
};

struct Tone {
  Pass pass = Pass::all;
  double hz = 1000;
  double q = 0.707;
  Sweep sweep;
};

// One voice of the synthesiser: oscillators, then a filter, an envelope and saturation.
struct Patch {
  Wave wave = Wave::sine;
  Envelope envelope;
  Sweep bend;
  Tone tone;
  Overtones overtones;
  Unison unison;
  Wobble vibrato;
  Wobble tremolo;
  double drive = 0;
};

struct Layer {
  double at = 0;       // seconds from the start of the sound
  double seconds = 0;  // until the release; 0 is the length of the note
  double pitch = 1;    // in hertz, or in an instrument a multiple of the note's pitch
  double gain = 1;
  Patch patch;
};

// Instruments, drums and effects are all stacks of layers.
using Layers = std::vector<Layer>;

Track render(const Layers& layers, double note_hz = 1, double note_seconds = 0);

}  // namespace pd
