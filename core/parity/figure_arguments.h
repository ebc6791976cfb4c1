#pragma once

#include "core/base/message.h"

#include <cmath>

/// Figures as arguments of stored messages, which take their number format only when they are shown.
namespace ql {

inline Message percentPhrase(double share, int decimals = 1)
{
    // One decimal must not round a miss up to 100%, nor a rare event down to 0%.
    const double percent = share * 100;
    const bool whole = share == 0 || share == 1;
    const bool nearAnEnd = std::abs(percent) < 0.05 || std::abs(percent - 100) < 0.05;
    return Message::tr("%1%", "a percentage").arg(percent, 'f', whole ? 0 : nearAnEnd ? 3 : decimals);
}

inline Message decibelPhrase(double decibels, int decimals = 1)
{
    return Message::tr("%1 dB").arg(decibels, 'f', decimals);
}

inline Message durationPhrase(double milliseconds)
{
    const bool brief = milliseconds < 1;
    const double value = brief ? milliseconds * 1000 : milliseconds;
    return (brief ? Message::tr("%1 µs") : Message::tr("%1 ms")).arg(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0);
}

inline Message ratioPhrase(double ratio)
{
    return Message::tr("%1×").arg(ratio, 'f', 2);
}

inline Message numberPhrase(double value, int digits = 3)
{
    return Message::tr("%1", "a number alone").arg(value, 'g', digits);
}

inline Message pointsPhrase(double share)
{
    return Message::tr("%1 points").arg(share * 100, 'f', 2);
}

/// Enough decimals to tell a figure from the threshold that it only just misses or meets.
inline int decimalsToTellApart(double figure, double threshold)
{
    return figure != threshold && std::abs(figure - threshold) < 0.1 ? 3 : 1;
}

inline Message atLeast(const Message& value)
{
    return Message::tr("at least %1").arg(value);
}

inline Message atMost(const Message& value)
{
    return Message::tr("at most %1").arg(value);
}

} // namespace ql
