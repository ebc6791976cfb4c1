#include "ui/status/banner_model.h"

#include "ui/document/document.h"
#include "ui/document/edit_state.h"

namespace ql {
namespace {

BannerTopic topicOfError(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::InvalidBackend:
        return BannerTopic::Backend;
    case ErrorKind::InvalidData:
        return BannerTopic::Data;
    default:
        return BannerTopic::General;
    }
}

} // namespace

BannerModel::BannerModel(Document& document)
{
    connect(&document.reporter, &Reporter::errorReported, this, [this, &document](const Error& error) {
        // Data can be at fault in any way, such as by being unreadable.
        const auto& ofSamples = document.samples.error();
        const bool aboutSamples = ofSamples && ofSamples->cause() == error.cause();
        post({.topic = aboutSamples ? BannerTopic::Data : topicOfError(error.kind()),
              .file = error.file(),
              .text = error.cause(),
              .remedy = error.remedy()});
    });
    connect(&document.backend, &BackendState::changed, this, [this, &document] {
        if (!document.backend.mistake())
            dismiss(BannerTopic::Backend);
    });
    connect(&document.samples, &SampleState::changed, this, [this, &document] {
        if (!document.samples.isOpening() && !document.samples.error())
            dismiss(BannerTopic::Data);
    });
    const auto startAfresh = [this] {
        dismiss(BannerTopic::General);
        dismiss(BannerTopic::Saved);
    };
    connect(&document.model, &ModelState::changed, this, [this, &document, startAfresh] {
        startAfresh();
        showModelNotices(document.model.current().get());
    });
    // Taking back the edit that a check failed on takes back its complaint.
    connect(&document.result, &ResultState::staleChanged, this, [this, &document] {
        if (!document.result.isStale())
            dismiss(BannerTopic::General);
    });
    // So does removing the last edit of the model that did not apply.
    const EditState& edits = document.part<EditState>();
    connect(&edits, &EditState::changed, this, [this, &document, &edits, allApplied = true]() mutable {
        const bool allApply = edits.checks().size() == document.recipe.current().edits.size();
        if (!std::exchange(allApplied, allApply) && allApply)
            dismiss(BannerTopic::General);
    });
    connect(&document.runner, &Runner::taskChanged, this, [&document, startAfresh] {
        if (!document.runner.isIdle())
            startAfresh();
    });
}

void BannerModel::showModelNotices(const Model* model)
{
    dismiss(BannerTopic::Model);
    if (model == nullptr)
        return;
    const auto gravest = std::ranges::max_element(model->notices, {}, &Notice::severity);
    if (gravest != model->notices.end() && gravest->severity != Severity::Information)
        post({.topic = BannerTopic::Model,
              .severity = gravest->severity,
              .file = model->path,
              .text = gravest->message});
}

const BannerMessage* BannerModel::find(BannerTopic topic) const
{
    const auto found = std::ranges::find(m_messages, topic, &BannerMessage::topic);
    return found == m_messages.end() ? nullptr : &*found;
}

void BannerModel::post(BannerMessage message)
{
    std::erase_if(m_messages, [&](const BannerMessage& old) { return old.topic == message.topic; });
    m_messages.push_back(std::move(message));
    emit changed();
}

void BannerModel::dismiss(BannerTopic topic)
{
    if (std::erase_if(m_messages, [&](const BannerMessage& old) { return old.topic == topic; }) > 0)
        emit changed();
}

} // namespace ql
