#pragma once

#include "core/base/message.h"
#include "core/data/pictures/preprocessing.h"
#include "core/model/tensor.h"
#include "core/scheme/reductions.h"

#include <QImage>

namespace ql {

/// A picture as it is read back from the tensor that the model gets, so that a wrong preprocessing shows.
struct FedPicture {
    struct Channel {
        /// The colour that it holds, or else its number.
        Message name;
        Extremes range;
    };

    /// The first channel is drawn red, the second green and the third blue, whichever colours they hold. Zero is the
    /// middle grey, and the largest magnitude is white or black.
    QImage pixels;
    /// In the order fed.
    std::vector<Channel> channels;
};

/// The first picture of a batch. It is empty where the tensor holds none. `preprocessing`, which may be null, is the
/// resolved one that made the tensor.
FedPicture fedPicture(const Tensor& tensor, const Preprocessing* preprocessing);

} // namespace ql
