#pragma once

#include "core/base/message.h"

#include <algorithm>
#include <string>
#include <vector>

namespace ql {

/// Identifies a node of the user's model, subgraphs and functions included, whatever its name.
using NodeId = std::int32_t;
inline constexpr NodeId noNode = -1;

enum class Severity : std::uint8_t { Information, Warning, Failure };

/// The kinds of notices and reasons that code acts on. The set is open, since stored bundles bring their own.
namespace kinds {
inline constexpr const char* bytesNotPreprocessed = "bytes_not_preprocessed";
inline constexpr const char* clipping = "clipping";
inline constexpr const char* decodeTail = "decode_tail";
inline constexpr const char* excluded = "excluded";
inline constexpr const char* evaluatedOnCalibration = "evaluated_on_calibration_data";
inline constexpr const char* floatNearChance = "float_accuracy_near_chance";
inline constexpr const char* inputFilled = "input_filled";
inline constexpr const char* labelsShifted = "labels_shifted";
inline constexpr const char* noSpeedFromIntegers = "no_speed_from_integers";
inline constexpr const char* otherRuntime = "other_runtime";
inline constexpr const char* preprocessingGuessed = "preprocessing_guessed";
inline constexpr const char* preprocessingNotFollowed = "preprocessing_not_followed";
inline constexpr const char* randomOutputs = "random_outputs";
inline constexpr const char* sizeGuessed = "size_guessed";
inline constexpr const char* slower = "slower";
inline constexpr const char* targetNotMet = "target_not_met";
inline constexpr const char* unlikeRanges = "unlike_ranges";
inline constexpr const char* usersFileKept = "users_file_kept";
inline constexpr const char* weightsListedAsInputs = "weights_listed_as_inputs";
} // namespace kinds

/// Something that the user should know and that does not stop the work.
struct Notice {
    /// Stable and in snake_case, for scripts: "too_few_samples".
    std::string kind;
    Message message;
    Severity severity = Severity::Warning;
    /// The nodes of the user's model that it concerns.
    std::vector<NodeId> nodes;
    /// It comes from the samples or from comparing on them, so that checking again replaces it.
    bool fromData = false;

    bool operator==(const Notice&) const = default;
};

using Notices = std::vector<Notice>;

inline void addNewNotices(Notices& notices, const Notices& more)
{
    for (const Notice& notice : more) {
        if (std::ranges::find(notices, notice) == notices.end())
            notices.push_back(notice);
    }
}

} // namespace ql
