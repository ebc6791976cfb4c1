#pragma once

#include <QByteArray>

#include <functional>

class QPaintDevice;

namespace ql {

/// Lets a search of a PDF from QPdfWriter find the text as it was written.
///
/// Qt notes each glyph as the lowest character that has it in the font, so that 子 becomes the radical U+2F26 and a
/// space a tab. `paint` must draw all the text again, which tells what was meant. No byte of `pdf` moves.
void restorePdfCharacters(QByteArray& pdf, const std::function<void(QPaintDevice&)>& paint);

} // namespace ql
