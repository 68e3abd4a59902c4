#pragma once

#include "patch.hpp"

namespace pd {

Layers brass();
Layers square_lead();
Layers saw_lead();
Layers flute();
Layers bell();
Layers pluck();
Layers strings();
Layers stab();
Layers marimba();
Layers singers();
Layers shiver();    // strings bowed in a tremble
Layers spiccato();  // low strings, with the bow bouncing
Layers round_bass();
Layers growl_bass();

Layers kick();
Layers snare();
Layers clap();
Layers rim();
Layers tom();
Layers war_drum();
Layers hat();
Layers open_hat();
Layers crash();

// A rush of noise that grows for `seconds`, to lead into the next section.
Layers riser(double seconds);

}  // namespace pd
