#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include "gfx/color.hpp"

namespace pd {

class Typesetter;

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  double size = 24;  // the em; capitals are about two thirds as tall
  Color color = white;
  bool bold = false;
  Align align = Align::left;
  double spacing = 0;    // added between letters
  double max_width = 0;  // if positive, longer text is cut and ends in an ellipsis
  double zoom = 1;       // for animation: stretches the letters without rasterising them again
};

// Measures text as a canvas will draw it, so that a screen can be laid out before it is drawn.
// Copies share their fonts. Lengths are the same in every window.
class Ruler {
 public:
  static constexpr std::string_view ellipsis = "\u2026";
  static constexpr double usual_leading = 1.35;  // from one line to the next, in ems

  // What is shown of one line: all of it, or its start and an ellipsis.
  struct Line {
    std::string_view text;
    bool cut = false;
    double width = 0;
  };

  struct Paragraph {
    int lines = 0;
    double width = 0;  // of the longest
    bool breaks_a_word = false;
  };

  Ruler() = default;  // has no fonts, and must not measure
  // `fonts` holds regular.ttf and bold.ttf; throws std::runtime_error naming one that is missing.
  explicit Ruler(const std::filesystem::path& fonts);

  // Smaller text is measured, and drawn, at this size.
  void set_least_text(double size) { least_text_ = size; }
  double readable(double size) const { return size < least_text_ ? least_text_ : size; }
  TextStyle readable(TextStyle style) const;

  double line_height(double size) const { return usual_leading * readable(size); }
  double width(std::string_view text, const TextStyle& style) const;
  // Of the text broken into lines of this width.
  double height(std::string_view text, TextStyle style, double width) const;
  // From the left end to a caret that has this many bytes before it.
  double caret(std::string_view text, std::size_t bytes, const TextStyle& style) const;

  Line line(std::string_view text, const TextStyle& style) const;
  // These break where the script allows, and at newlines, to fit `style.max_width`. `take_line`
  // removes the first line from the text.
  Paragraph paragraph(std::string_view text, const TextStyle& style) const;
  Line take_line(std::string_view& text, const TextStyle& style) const;  // `cut` within a word

  Typesetter& typesetter() const { return *typesetter_; }

 private:
  std::shared_ptr<Typesetter> typesetter_;
  double least_text_ = 0;
};

}  // namespace pd
