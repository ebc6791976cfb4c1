#pragma once

#include "core/profile/profile.h"

/// How a profile is worded in the terminal and the window, and its JSON.
namespace ql {

inline constexpr int profileFormatVersion = 1;

/// "12.3 ms per inference"
QString profileHeadline(const Profile& profile);
/// The spread, the threads and the inputs.
QString profileConditions(const Profile& profile);
/// "Estimate for int8: 1.9× faster". These two are for a profile whose estimate has been tried.
QString estimateHeadline(const Profile& profile);
QString estimateExplanation(const Profile& profile);

QString profileRowName(const ProfileRow& row);
QString timeOrNoFigure(std::optional<double> milliseconds);
QString shareOrNoFigure(const ProfileRow& row, double total);

QJsonObject profileToJson(const Profile& profile, const Model& model);

} // namespace ql
