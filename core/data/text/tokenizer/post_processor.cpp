#include "core/data/text/tokenizer/post_processor.h"

#include <array>

namespace ql::tokenizing {
namespace {

using Slot = PostProcessor::Slot;

/// `named` is a token's text and its id.
Slot namedSlot(const JsonField& named, int typeId)
{
    const std::vector<JsonField> both = named.items();
    if (both.size() != 2)
        named.refuse(Message::tr("a token and its id"));
    return {.special = {tokenIdIn(both.at(1))}, .typeId = typeId};
}

Slot templateSlot(const Part& part, const JsonField& entry, size_t textCount)
{
    const bool isText = entry[u"Sequence"].isPresent();
    const JsonField piece = entry.required(isText ? u"Sequence" : u"SpecialToken");
    const QString name = piece[u"id"].text();
    Slot slot{.typeId = piece[u"type_id"].isPresent() ? tokenIdIn(piece[u"type_id"]) : 0};
    if (isText) {
        slot.text = piece[u"id"].value() == u"A"_s ? 0 : 1;
        if (*slot.text >= textCount || (name != u"A" && name != u"B"))
            piece[u"id"].refuse(Message::tr("one of: %1").arg(textCount == 1 ? u"A"_s : u"A, B"_s));
        return slot;
    }
    for (const JsonField& id : part[u"special_tokens"].required(name).required(u"ids").items())
        slot.special.push_back(tokenIdIn(id));
    return slot;
}

PostProcessor::Frame templateFrame(const Part& part, QStringView key, size_t textCount)
{
    PostProcessor::Frame frame;
    for (const JsonField& entry : part.field.required(key).items())
        frame.push_back(templateSlot(part, entry, textCount));
    return frame;
}

/// The shorter is cut only to half of the room, and an odd token goes to the longer.
std::array<size_t, 2> lengthsWithin(size_t room, size_t first, size_t second)
{
    const size_t shorter = std::min({first, second, room / 2});
    const size_t longer = std::min(std::max(first, second), room - shorter);
    return first > second ? std::array{longer, shorter} : std::array{shorter, longer};
}

} // namespace

PostProcessor::PostProcessor(const Part& part)
{
    std::vector<Part> steps = part.steps(u"processors");
    // It moves only the offsets of tokens.
    std::erase_if(steps, [](const Part& step) { return step.type() == u"ByteLevel"; });
    if (steps.empty())
        return;
    const Part& step = steps.front();
    const QString type = step.type();
    if (steps.size() > 1)
        part.refuse(type + u", "_s + steps[1].type());
    if (type == u"TemplateProcessing") {
        m_single = templateFrame(step, u"single", 1);
        m_pair = templateFrame(step, u"pair", 2);
        return;
    }
    if (type != u"BertProcessing" && type != u"RobertaProcessing")
        part.refuse(type);
    const Slot end = namedSlot(step[u"sep"], 0);
    m_pair = m_single = {namedSlot(step[u"cls"], 0), {.text = 0}, end};
    if (type == u"BertProcessing")
        m_pair.insert(m_pair.end(), {{.text = 1, .typeId = 1}, namedSlot(step[u"sep"], 1)});
    else
        m_pair.insert(m_pair.end(), {end, {.text = 1}, end});
}

EncodedText PostProcessor::joined(const std::vector<Ids>& texts, TokenLimit limit) const
{
    const Frame& frame = texts.size() == 1 ? m_single : m_pair;
    size_t room = limit.most;
    for (const Slot& slot : frame)
        room -= std::min(room, slot.special.size());
    const std::array lengths = lengthsWithin(room, texts.front().size(), texts.size() == 1 ? 0 : texts.back().size());

    EncodedText encoded;
    for (const Slot& slot : frame) {
        const std::span<const std::int64_t> all = slot.text ? texts[*slot.text] : slot.special;
        const size_t length = std::min(slot.text ? lengths[*slot.text] : all.size(), limit.most - encoded.ids.size());
        const std::span kept = limit.keepsEnd ? all.last(length) : all.first(length);
        encoded.ids.insert(encoded.ids.end(), kept.begin(), kept.end());
        encoded.typeIds.resize(encoded.ids.size(), slot.typeId);
        encoded.wasCut = encoded.wasCut || length < all.size();
    }
    return encoded;
}

} // namespace ql::tokenizing
