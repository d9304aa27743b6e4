#include "core/tools/LevelObjects.h"

#include "core/document/Field.h"

namespace railwright {

std::optional<LevelObject> findLevelObject(const Program& program, Ref ref) {
    const Instance* level = ref.kind == Kind::LevelObject ? program.scenery->instanceOf(ownerOf(ref)) : nullptr;
    if (level == nullptr || ref.index >= level->asset->stillModel().mesh().objects.size())
        return std::nullopt;
    return LevelObject{level, &level->asset->stillModel().mesh().objects[ref.index], ref.index};
}

std::optional<Ref> levelObjectAt(const ToolContext& context, Pixel pixel) {
    const SurfacePoint surface = context.surfaceAt(pixel).value_or(SurfacePoint());
    if (!surface.owner || surface.owner->kind != Kind::Level || !isEditable(context.project(), *surface.owner))
        return std::nullopt;
    return Ref{Kind::LevelObject, surface.owner->id, surface.object};
}

std::string_view labelOf(Role role) {
    return fieldOf<ObjectRule>("role")->choices.at(static_cast<std::size_t>(role)).label;
}

} // namespace railwright
