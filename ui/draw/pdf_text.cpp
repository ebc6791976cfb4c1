#include "ui/draw/pdf_text.h"

#include "core/base/text.h"

#include <QGlyphRun>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>
#include <QRegularExpression>
#include <QTextLayout>

#include <map>
#include <set>

namespace ql {
namespace {

using CharactersByFont = std::map<QFont, std::set<QChar>>;

/// Draws nothing, and notes the characters of all text.
class CharacterRecorder final : public QPaintDevice {
public:
    const CharactersByFont& characters() const { return m_engine.characters; }
    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsPerInch = 96;
        constexpr int side = 1 << 20;
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled)
            return metric == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        return metric == PdmWidth || metric == PdmHeight ? side : dotsPerInch;
    }

private:
    struct Engine final : QPaintEngine {
        Engine()
            : QPaintEngine(AllFeatures)
        {
        }

        void drawTextItem(const QPointF&, const QTextItem& item) override
        {
            std::set<QChar>& ofFont = characters[item.font()];
            for (const QChar character : item.text()) {
                if (!character.isSurrogate())
                    ofFont.insert(character);
            }
        }

        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState&) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawImage(const QRectF&, const QImage&, const QRectF&, Qt::ImageConversionFlags) override {}

        CharactersByFont characters;
    };

    mutable Engine m_engine;
};

/// The characters that were written, by their glyphs in each font that Qt chose for them.
class WrittenCharacters {
public:
    explicit WrittenCharacters(const CharactersByFont& byFont)
    {
        for (const auto& [font, characters] : byFont) {
            QString text;
            for (const QChar character : characters)
                text.append(character);
            m_all.insert(characters.begin(), characters.end());
            QTextLayout layout(text, font);
            layout.beginLayout();
            while (layout.createLine().isValid()) {}
            layout.endLayout();
            for (const QGlyphRun& run : layout.glyphRuns())
                addFont(run.rawFont(), characters);
        }
    }

    QChar meantBy(QChar noted) const
    {
        if (m_all.contains(noted))
            return noted;
        for (const auto& [font, byGlyph] : m_fonts) {
            if (const auto found = byGlyph.find(glyphOf(font, noted)); found != byGlyph.end())
                return found->second;
        }
        return noted;
    }

private:
    static quint32 glyphOf(const QRawFont& font, QChar character)
    {
        return font.glyphIndexesForString(character).value(0);
    }

    void addFont(const QRawFont& font, const std::set<QChar>& characters)
    {
        std::map<quint32, QChar> byGlyph;
        for (const QChar character : characters) {
            if (const quint32 glyph = glyphOf(font, character); glyph != 0)
                byGlyph.emplace(glyph, character);
        }
        m_fonts.emplace_back(font, std::move(byGlyph));
    }

    std::set<QChar> m_all;
    std::vector<std::pair<QRawFont, std::map<quint32, QChar>>> m_fonts;
};

/// A line gives the first and the last glyph, and then each one's character. One with a single character for several
/// glyphs stands for a run of neighbours, and must stay.
void restoreInRanges(QByteArray& pdf, qsizetype begin, qsizetype end, const WrittenCharacters& written)
{
    const QRegularExpression range(uR"(<(\w{4})> (?:<\1> |<\w{4}> \[)((?:<\w{4}> ?)+))"_s);
    constexpr int digits = 4;
    for (const QRegularExpressionMatch& line : range.globalMatch(QString::fromLatin1(pdf.sliced(begin, end - begin)))) {
        for (qsizetype at = begin + line.capturedStart(2) + 1; at < begin + line.capturedEnd(2); at += digits + 3) {
            const QChar meant = written.meantBy(QChar(pdf.sliced(at, digits).toUShort(nullptr, 16)));
            pdf.replace(at, digits, QByteArray::number(meant.unicode(), 16).toUpper().rightJustified(digits, '0'));
        }
    }
}

} // namespace

void restorePdfCharacters(QByteArray& pdf, const std::function<void(QPaintDevice&)>& paint)
{
    CharacterRecorder recorder;
    paint(recorder);
    const WrittenCharacters written(recorder.characters());
    for (qsizetype begin = pdf.indexOf(" beginbfrange\n"); begin >= 0;
         begin = pdf.indexOf(" beginbfrange\n", begin + 1))
        restoreInRanges(pdf, begin, std::max(begin, pdf.indexOf("endbfrange\n", begin)), written);
}

} // namespace ql
