#pragma once

#include "core/bake/cast/BodyShape.h"
#include "core/bake/cast/Gaits.h"

namespace railwright {

/// A subject's model, with all that is worked out from it once. Subjects that have the same model share one.
struct Character {
    Shared<Asset> asset;
    SubjectModel model;
    GaitNames gaitNames;
    Shared<Roles> roles;
    Placement
        placement; ///< From the model's space to the subject's, in which the feet are at the origin and -Z is ahead.
    Gaits gaits;
    BodyShape shape;
    Bounds reach;                    ///< A box that holds the animated model in every clip.
    std::optional<std::size_t> head; ///< The node that turns the head.
    double stance = 0;               ///< The metres from the front to the back of what it stands on at rest.
    bool isFourLegged = false;       ///< Whether its shape says so: it is long, and so is its stance.
};

[[nodiscard]] Character characterOf(const Shared<Asset>& asset, const SubjectModel& model, const GaitNames& gaitNames);

/// The roles of a model's objects.
[[nodiscard]] Shared<Roles> rolesOf(const Asset& asset, const SubjectModel& model);

/// Gives a subject the model in a file, with its gaits guessed, and its height and aim height measured. A model that
/// is tens of units tall is taken to be in centimetres.
[[nodiscard]] Subject withModel(Subject subject, const std::string& path, const Shared<Asset>& asset);

} // namespace railwright
