#include "core/document/RigFields.h"

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {

using runtime::RigSettings;

template <class Member>
Field::Binding plainBinding() {
    const Member member{};
    return table::bindingOf(member, &member);
}

/// Binds a camera's field to the rig's member that holds its value, if a rig has one.
std::optional<FieldOf<RigSettings>> boundToRig(const Field& field) {
    // The document keeps these two beside the rig's settings, because they may be automatic.
    if (field.key == "aim.type")
        return table::field<RigSettings>(field, &RigSettings::aim, &runtime::Aim::type);
    if (field.key == "collision.radius")
        return table::field<RigSettings>(field, &RigSettings::collision, &runtime::Collision::radius);

    const auto& camera = blankOf<Camera>();
    const RigSettings& settings = camera;
    const std::ptrdiff_t offset = field.binding.offset - (reinterpret_cast<const std::byte*>(&settings) -
                                                          reinterpret_cast<const std::byte*>(&camera));
    if (offset < 0 || std::cmp_greater_equal(offset, sizeof(RigSettings)))
        return std::nullopt;
    FieldOf<RigSettings> bound{field};
    if (field.optional())
        bound.binding = field.type == FieldType::Vector ? plainBinding<Vec3>() : plainBinding<double>();
    bound.binding.offset = offset;
    return bound;
}

} // namespace

const std::vector<FieldOf<RigSettings>>& rigFields() {
    static const auto fields = [] {
        std::vector<FieldOf<RigSettings>> bound;
        for (const Field& field : fieldsOf<Camera>())
            if (const auto inRig = field.live ? boundToRig(field) : std::nullopt)
                bound.push_back(*inRig);
        // The editor works this out from `lens.keepSize`, so a project has no such field.
        bound.push_back(table::field<RigSettings>(
            {.key = "lens.sizeDistance",
             .unit = "m",
             .range = {0, worldLimit},
             .derived = true,
             .help = "Above 0, the camera zooms to keep the subject the size that it has at this distance."},
            &RigSettings::lens, &runtime::Lens::sizeDistance));
        return bound;
    }();
    return fields;
}

} // namespace railwright
