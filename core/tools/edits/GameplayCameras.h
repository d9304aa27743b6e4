#pragma once

#include "core/document/Edit.h"
#include "core/tools/ToolContext.h"

namespace railwright {

/// A kind of game for which there is a tuned camera to start from.
enum class Genre : std::uint8_t { ThirdPerson, Platformer, Vehicle, TopDown, FirstPerson };

/// Returns an ordinary camera that suits a genre, at the scale of its subject.
[[nodiscard]] Camera cameraFor(Genre genre, const Subject& subject);

/// Adds that camera for the selected subject, or else the first, or else a new one.
[[nodiscard]] Edit addGameplayCamera(const ToolContext& context, Genre genre);

/// Adds a conversation camera. It needs no subject, and its take films the lines of whichever sequence is shown.
[[nodiscard]] Edit addConversationCamera(const ToolContext& context);

} // namespace railwright
