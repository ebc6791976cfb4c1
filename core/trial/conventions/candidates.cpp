#include "core/trial/conventions/candidates.h"

#include "core/data/pictures/preprocessing_presets.h"
#include "core/data/pictures/stated_preprocessing.h"
#include "core/trial/conventions/fewest_settings.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

std::map<std::string, Preprocessing> preprocessingByInput(const std::vector<PictureInput>& inputs)
{
    std::map<std::string, Preprocessing> resolved;
    for (const PictureInput& each : inputs)
        resolved[each.input.name] = each.preprocessing;
    return resolved;
}

Preprocessing withValuesOf(const Preprocessing& values, Preprocessing rest)
{
    rest.mean = values.mean;
    rest.deviation = values.deviation;
    rest.channelOrder = values.channelOrder;
    return rest;
}

Preprocessing withResizingOf(Preprocessing preset, const Preprocessing& rest)
{
    const Preprocessing plain{.layout = rest.layout,
                              .size = rest.size,
                              .resize = ResizeMode::Stretch,
                              .interpolation = Interpolation::Bilinear,
                              .cropFraction = 1,
                              .padValue = rest.padValue,
                              .alpha = rest.alpha};
    preset.size.reset();
    return withValuesOf(rest, overlaid(plain, preset));
}

/// Throws Error where an input is neither one of the `pictures` nor such a mask.
std::vector<ModelInput> pixelMasksBeside(const std::vector<PictureInput>& pictures, const Model& model,
                                         const DataOptions& options)
{
    const std::vector<ModelInput> inputs = modelInputs(model, options);
    std::vector<ModelInput> masks;
    std::ranges::copy_if(inputs, std::back_inserter(masks), isPixelMask, &ModelInput::name);
    if (pictures.empty() || pictures.size() + masks.size() != inputs.size()) {
        throw Error(ErrorKind::Unsupported, model.path,
                    Message::tr("A preprocessing can only be found where every input takes a picture: %1.")
                        .arg(inputNamesText(inputs)));
    }
    return masks;
}

} // namespace

bool PreprocessingCandidate::isNamed() const
{
    return !settings.empty() && std::ranges::all_of(settings | std::views::values, [](const Preprocessing& own) {
        return !own.preset.isEmpty() && own == Preprocessing{.preset = own.preset, .size = own.size};
    });
}

bool PreprocessingCandidate::matches(const std::map<std::string, Preprocessing>& resolved) const
{
    return std::ranges::all_of(inputs, [&](const PictureInput& own) {
        const auto other = resolved.find(own.input.name);
        return other != resolved.end() && preparesAlike(own.preprocessing, other->second);
    });
}

CandidateMaker::CandidateMaker(const Model& model, DataOptions options, const Samples& samples,
                               const QString& samplesPath)
    : m_model(model)
    , m_options(std::move(options))
{
    Notices notices = samples.notices();
    const bool bytes = std::ranges::count(notices, kinds::bytesNotPreprocessed, &Notice::kind) > 0;
    if (!bytes && samples.preprocessing().empty()) {
        throw Error(ErrorKind::InvalidData, samplesPath,
                    Message::tr("These samples go to the model as they are, so there is no preprocessing to find."),
                    Message::tr("Give picture files, or an array of bytes that holds pictures."));
    }
    if (bytes)
        m_options.preprocessing[{}] = bytesAsTheyAre();
    m_inUse = pictureInputs(model, m_options, notices);
    m_masks = pixelMasksBeside(m_inUse, model, m_options);
    m_stated = statedInputs();
    const Preprocessing user = userPreprocessing(m_options, m_inUse.front().input.name);
    m_setByUser = !bytes && !(user.preset.isEmpty() && user.mean.empty() && user.deviation.empty());
}

std::vector<PictureInput> CandidateMaker::statedInputs() const
{
    DataOptions bare = m_options;
    for (Preprocessing& own : bare.preprocessing | std::views::values)
        own = {.layout = own.layout, .size = own.size};
    try {
        Notices unwanted;
        if (statedPreprocessing(m_model))
            return pictureInputs(m_model, bare, unwanted);
    } catch (const Error& error) {
        // The user's settings stand in for such files, or the samples would not have opened.
        qInfo("The model's files give no candidate: %s", error.what());
    }
    return {};
}

std::vector<Preprocessing> CandidateMaker::valueRanges() const
{
    const PictureInput& lead = m_inUse.front();
    std::vector<Preprocessing> ranges{lead.preprocessing};
    if (!m_stated.empty())
        ranges.push_back(m_stated.front().preprocessing);
    if (isFloating(lead.input.type))
        std::ranges::transform(preprocessingPresets(), std::back_inserter(ranges), &PreprocessingPreset::values);
    else
        ranges.push_back({.mean = {lead.input.type == DataType::Int8 ? 128.0 : 0.0}, .deviation = {1}});
    return ranges;
}

void CandidateMaker::add(std::vector<PreprocessingCandidate>& to, std::vector<PictureInput> inputs,
                         const Change& change)
{
    for (PictureInput& each : inputs) {
        if (change)
            each.preprocessing = change(each.preprocessing);
        each.preprocessing.preset.clear();
    }
    PreprocessingCandidate candidate{.inputs = std::move(inputs), .masks = m_masks};
    if (std::ranges::any_of(m_made, [&](const auto& made) { return candidate.matches(made); }))
        return;
    m_made.push_back(preprocessingByInput(candidate.inputs));
    candidate.settings = fewestSettings(m_model, m_options, m_made.back());
    candidate.inUse = candidate.matches(preprocessingByInput(m_inUse));
    candidate.setByUser = candidate.inUse && m_setByUser;
    candidate.statedByFiles = candidate.matches(preprocessingByInput(m_stated));
    candidate.rare = describeValueRange(candidate.lead()) == describeValueRange(presetPreprocessing(u"clip"_s));
    to.push_back(std::move(candidate));
}

std::vector<PreprocessingCandidate> CandidateMaker::byValues()
{
    std::vector<PreprocessingCandidate> candidates;
    add(candidates, m_inUse);
    if (!m_stated.empty())
        add(candidates, m_stated);
    for (const Preprocessing& range : valueRanges()) {
        for (const ChannelOrder order : {ChannelOrder::Rgb, ChannelOrder::Bgr}) {
            add(candidates, m_inUse, [&](const Preprocessing& own) {
                if (own.channelOrder != ChannelOrder::Grey)
                    return withValuesOf(inChannelOrder(range, order), own);
                const bool suitsGrey = range.mean.size() == 1 && range.deviation.size() == 1;
                return suitsGrey ? withValuesOf(inChannelOrder(range, ChannelOrder::Grey), own) : own;
            });
        }
    }
    return candidates;
}

std::vector<PreprocessingCandidate> CandidateMaker::byResizing(const PreprocessingCandidate& base, Task task)
{
    std::vector<PreprocessingCandidate> candidates;
    if (std::ranges::any_of(base.inputs, [](const PictureInput& each) { return !each.preprocessing.size; }))
        return candidates;
    // A crop would hide a part of what such a model is there to find.
    const bool needsWholePicture = task == Task::Detection || task == Task::Segmentation;
    for (const PreprocessingPreset& preset : preprocessingPresets()) {
        if (!needsWholePicture || preset.values.resize != ResizeMode::CentreCrop)
            add(candidates, base.inputs, std::bind_front(withResizingOf, preset.values));
    }
    return candidates;
}

} // namespace ql
