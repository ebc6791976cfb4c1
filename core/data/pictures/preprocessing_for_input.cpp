#include "core/data/pictures/preprocessing_for_input.h"

#include "core/data/pictures/picture_geometry.h"
#include "core/data/pictures/preprocessing_presets.h"

#include <algorithm>

namespace ql {

StatedFitting::StatedFitting(StatedPreprocessing stated, const ModelInput& input, Preprocessing user,
                             std::optional<QSize> size, bool hasPixelMask)
    : m_stated(std::move(stated))
    , m_input(input.name)
    , m_user(std::move(user))
{
    Preprocessing& values = m_stated.values;
    if (size && sizesDiffer(values)) {
        if (m_user.resize != values.resize)
            useOneSize(hasPixelMask);
    } else if (size && values.size && size != values.size) {
        scaleTo(*size);
    }
    // Bytes cannot hold normalized values, so such a model normalizes by itself.
    if (!isFloating(input.type) && values.deviation != std::vector{1.0}) {
        values.mean = {input.type == DataType::Int8 ? 128.0 : 0.0};
        values.deviation = {1};
        m_valuesGivenUp = true;
    }
}

void StatedFitting::useOneSize(bool hasPixelMask)
{
    Preprocessing& values = m_stated.values;
    if (m_stated.resizeWhereFixed) {
        values.resize = m_stated.resizeWhereFixed;
        values.padMultiple.reset();
        return;
    }
    m_sizeGivenUp = true;
    // What the processors do for `max_height` and `max_width` with a `pad_size`.
    const Preprocessing padded{.resize = ResizeMode::Letterbox,
                               .rounding = SideRounding::Down,
                               .placement = PicturePlacement::TopLeft,
                               .padFill = PadFill::Zero};
    const bool pads = hasPixelMask || values.resize == ResizeMode::LongestSide;
    values = overlaid(values, pads ? padded : Preprocessing{.resize = ResizeMode::Stretch});
}

void StatedFitting::scaleTo(QSize size)
{
    Preprocessing& values = m_stated.values;
    m_sizeGivenUp = true;
    const double across = static_cast<double>(size.width()) / values.size->width();
    const double down = static_cast<double>(size.height()) / values.size->height();
    const auto scaled = [](int side, double scale) { return std::max(qRound(side * scale), 1); };
    if (const std::optional<QSize> box = values.resizeTo)
        values.resizeTo = QSize(scaled(box->width(), across), scaled(box->height(), down));
    if (values.longestSide)
        values.longestSide = scaled(*values.longestSide, std::min(across, down));
}

bool StatedFitting::sizeIsInDoubt() const
{
    return m_sizeGivenUp && !m_user.resize && !m_user.size;
}

bool StatedFitting::valuesAreInDoubt() const
{
    return m_valuesGivenUp && m_user.mean.empty() && m_user.deviation.empty();
}

std::vector<Message> StatedFitting::doubts() const
{
    std::vector<Message> doubts;
    if (!m_stated.unknownProcessor.isEmpty()) {
        doubts.push_back(Message::tr("The processor “%1” is not known, and its code may do more than its keys say.")
                             .arg(Message::literal(m_stated.unknownProcessor)));
    }
    if (!m_stated.unfollowedKeys.isEmpty()) {
        doubts.push_back(Message::tr("These keys are left out, and may change the pixels: %1.")
                             .arg(Message::literal(m_stated.unfollowedKeys.join(u", "))));
    }
    if (sizeIsInDoubt()) {
        doubts.push_back(Message::tr("The key “%1” gives sizes that the model does not take.")
                             .arg(Message::literal(m_stated.sizeKey)));
    }
    if (valuesAreInDoubt())
        doubts.push_back(Message::tr("The input takes integers, so the pixels are not rescaled or normalized."));
    return doubts;
}

Message StatedFitting::settlingStep() const
{
    if (!m_stated.unknownProcessor.isEmpty() || !m_stated.unfollowedKeys.isEmpty()
        || (sizeIsInDoubt() && valuesAreInDoubt())) {
        return Message::tr("State what your application does with --preprocess, or with all of --size, --resize, "
                           "--mean and --std. If you do not know, “quantlens preprocessing” ranks the conventions (in "
                           "the window: “Find…”).");
    }
    return sizeIsInDoubt() ? Message::tr("State what your application does with --resize (in the window: “Resize”).")
                           : Message::tr("State what your application does with --mean and --std (in the window: "
                                         "“Mean” and “Divide by”).");
}

void StatedFitting::tell(const Preprocessing& resolved, Notices& notices) const
{
    const std::vector<Message> reasons = doubts();
    const auto about = [&](const Message& sentence) {
        return sentence.arg(m_input).arg(m_stated.source).arg(describePreprocessing(resolved));
    };
    if (reasons.empty()) {
        notices.push_back({"preprocessing_from_config",
                           about(m_user == Preprocessing()
                                     ? Message::tr("Pictures for “%1” follow %2: %3.")
                                     : Message::tr("Pictures for “%1” follow your settings, and %2 in the rest: %3.")),
                           Severity::Information});
        return;
    }
    Message text =
        about(Message::tr("Pictures for “%1” may differ from what %2 asks for. They get this preprocessing: %3."));
    for (const Message& reason : reasons)
        text = Message::tr("%1 %2").arg(text).arg(reason);
    notices.push_back({kinds::preprocessingNotFollowed, Message::tr("%1 %2").arg(text).arg(settlingStep())});
}

} // namespace ql
