#include "studio.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "filter.hpp"

namespace pd {
namespace {

constexpr double warm_up_seconds = 10;  // longer than any tail
constexpr double not_denormal = 1e-15;  // keeps feedback out of the slow denormal numbers

// Runs the end of the loop through `process` first, so that the start holds its tail.
template <typename Process>
Track around_the_loop(const Track& input, Process process) {
  const std::size_t warm_up = std::min(input.size(), frames_in(warm_up_seconds));
  for (std::size_t at = input.size() - warm_up; at < input.size(); ++at) process(input[at]);
  Track output;
  output.reserve(input.size());
  for (const Frame frame : input) output.push_back(process(frame));
  return output;
}

class Delay {
 public:
  explicit Delay(std::size_t frames) : samples_(frames) {}

  double oldest() const { return samples_[at_]; }

  void push(double sample) {
    samples_[at_] = sample + not_denormal;
    if (++at_ == samples_.size()) at_ = 0;
  }

  // As an all-pass filter: smears a click into a burst without colouring it.
  double diffuse(double input) {
    const double fed = input + 0.6 * oldest();
    const double output = oldest() - 0.6 * fed;
    push(fed);
    return output;
  }

 private:
  std::vector<double> samples_;
  std::size_t at_ = 0;
};

// A feedback delay network: eight lines, each feeding all the others.
class Hall {
 public:
  explicit Hall(double seconds) {
    for (const int frames : line_frames) {
      lines_.push_back({Delay(frames), gain_of(-60.0 * frames / frames_per_second / seconds)});
    }
  }

  Frame operator()(Frame dry) {
    double input = no_rumble_(dry.left + dry.right);
    for (Delay& diffuser : diffusers_) input = diffuser.diffuse(input);
    double sum = 0;
    for (Line& line : lines_) {
      line.output += brightness * (line.delay.oldest() * line.gain - line.output);
      sum += line.output;
    }
    std::array<double, 2> sides{};
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      Line& line = lines_[index];
      line.delay.push(line.output - sum / 4 + (index % 3 == 0 ? -input : input));
      sides[index % 2] += index % 4 < 2 ? line.output : -line.output;
    }
    return frame_of(sides[0], sides[1]) * 0.15;
  }

 private:
  // Primes, so that no two lines ring together.
  static constexpr std::array line_frames{1433, 1777, 2111, 2543, 2897, 3319, 3761, 4273};
  static constexpr double brightness = 0.7;  // below 1, treble dies first

  struct Line {
    Delay delay;
    double gain;
    double output = 0;
  };

  Filter no_rumble_{Pass::high, 220};
  std::array<Delay, 4> diffusers_{Delay(149), Delay(233), Delay(397), Delay(587)};
  std::vector<Line> lines_;
};

// Little bass, and 4 dB more treble.
struct Ear {
  Filter bass{Pass::high, 38, 0.5};
  Filter treble{Pass::high, 1500, 0.5};
  double hum = not_denormal;  // it alternates, or the filters would take it out

  double power(double sample) {
    hum = -hum;
    const double heard = bass(sample + hum);
    const double bright = treble(heard);
    return heard * heard + 1.5 * bright * bright;
  }
};

// The mean power of each tenth of a second.
std::vector<double> heard_powers(const Track& track) {
  const std::size_t block = frames_in(0.1);
  std::vector<double> powers(track.size() / block + 1);
  Ear left;
  Ear right;
  for (std::size_t at = 0; at < track.size(); ++at) {
    const double power = left.power(track[at].left) + right.power(track[at].right);
    powers[at / block] += power / static_cast<double>(block);
  }
  return powers;
}

double peak_of(Frame frame) {
  return std::max(std::abs(frame.left), std::abs(frame.right));
}

}  // namespace

Track echoes_of(const Track& dry, double delay_seconds, double feedback) {
  Delay left(frames_in(delay_seconds));
  Delay right = left;
  Filter dull(Pass::low, 3200);
  return around_the_loop(dry, [&](Frame frame) {
    const Frame echo = frame_of(left.oldest(), right.oldest());
    left.push(dull((frame.left + frame.right) / 2 + echo.right * feedback));
    right.push(echo.left * std::sqrt(feedback));
    return echo;
  });
}

Track reverberation_of(const Track& dry, double seconds) {
  return around_the_loop(dry, Hall(seconds));
}

void cut_below(Track& track, double hz) {
  Filter left(Pass::high, hz);
  Filter right = left;
  track = around_the_loop(track, [&](Frame frame) {
    return frame_of(left(frame.left + not_denormal), right(frame.right + not_denormal));
  });
}

Track at_half_rate(const Track& track) {
  // The four sections of a Butterworth filter.
  std::array sections{Filter(Pass::low, 8500, 0.51), Filter(Pass::low, 8500, 0.6),
                      Filter(Pass::low, 8500, 0.9), Filter(Pass::low, 8500, 2.56)};
  const Track dull = around_the_loop(track, [&](Frame frame) {
    double sample = frame.left + not_denormal;
    for (Filter& section : sections) sample = section(sample);
    return frame_of(sample, sample);
  });
  Track half(dull.size() / 2);
  for (std::size_t at = 0; at < half.size(); ++at) half[at] = dull[2 * at];
  return half;
}

std::vector<double> limiting_gains(const Track& track, double ceiling) {
  const double attack_per_frame = 1.0 / static_cast<double>(frames_in(0.01));
  const double release_per_frame = 1.0 / static_cast<double>(frames_in(0.2));
  const std::size_t size = track.size();
  std::vector<double> gains;
  gains.reserve(size);
  for (const Frame frame : track) gains.push_back(ceiling / std::max(ceiling, peak_of(frame)));
  for (std::size_t at = 2 * size; at > 0; --at) {
    double& before = gains[(at - 1) % size];
    before = std::min(before, gains[at % size] + attack_per_frame);
  }
  for (std::size_t at = 0; at < 2 * size; ++at) {
    double& after = gains[(at + 1) % size];
    after = std::min(after, gains[at % size] + release_per_frame);
  }
  return gains;
}

double peak_of(const Track& track) {
  double peak = 0;
  for (const Frame frame : track) peak = std::max(peak, peak_of(frame));
  return peak;
}

double sustained_loudness(const Track& track) {
  std::vector<double> powers = heard_powers(track);
  const double faintest = *std::max_element(powers.begin(), powers.end()) / 100;
  std::erase_if(powers, [faintest](double power) { return power < faintest; });
  const double total = std::accumulate(powers.begin(), powers.end(), 0.0);
  return 10 * std::log10(total / static_cast<double>(powers.size()));
}

double burst_loudness(const Track& track) {
  const std::vector<double> powers = heard_powers(track);
  return 10 * std::log10(*std::max_element(powers.begin(), powers.end()));
}

}  // namespace pd
