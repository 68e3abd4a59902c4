#pragma once

// Drum bars of sixteen steps that the pieces share.
namespace pd {

constexpr auto rest = ".... .... .... ....";
constexpr auto downbeat = "X... .... .... ....";
constexpr auto backbeat = ".... X... .... X...";
constexpr auto four_beats = "X... X... X... X...";

}  // namespace pd
