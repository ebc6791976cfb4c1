#pragma once

#include "core/runtime/session.h"

namespace ql {

using Tokens = std::vector<std::int64_t>;

/// How a language model that continues a text is fed: its tokens, and the positions, masks and caches that go with
/// them. Cheap to copy.
class Decoder {
public:
    /// Absent for any other model. With `assumed`, a model without caches needs no file to say that it is one.
    static std::optional<Decoder> of(const Model& model, bool assumed = false);

    /// The output, batch × tokens × vocabulary.
    const std::string& logits() const;
    /// Whether several rows of equal length may be run at once.
    bool takesBatches() const;
    /// The input of a merged export that chooses between its first pass and its later ones. Otherwise empty.
    const std::string& branchInput() const;
    const std::string& tokenInput() const;
    bool hasCaches() const;

    /// For a first pass over `tokens`, which are int64 and batch × length, without padding.
    NamedTensors firstInputs(const Tensor& tokens) const;
    /// The first row of the tokens among such inputs.
    Tokens tokensIn(const NamedTensors& inputs) const;

private:
    friend class Decoding;
    struct Interface;
    std::shared_ptr<const Interface> m_interface;
};

/// One text, or a batch of them, on its way through a session, with that session's own caches. A model without caches
/// is given the whole text each time.
class Decoding {
public:
    Decoding(Decoder decoder, const Session& session);

    /// Appends `tokens`, which are int64 and batch × length, and gives the last position's logits as float32, batch ×
    /// vocabulary. After the first call the length must be 1.
    Tensor advance(const Tensor& tokens);
    /// What advance() would feed.
    NamedTensors inputsFor(const Tensor& tokens) const;

private:
    Decoder m_decoder;
    const Session* m_session;
    /// All so far.
    Tensor m_tokens;
    std::vector<Tensor> m_caches;
};

/// As a batch of one.
inline Tensor tokenRow(Tokens tokens)
{
    const Shape shape{1, std::ssize(tokens)};
    return Tensor::from(shape, std::move(tokens));
}

} // namespace ql
