#include "core/document/Inheritance.h"

#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/Edits.h"

#include <fmt/format.h>
#include <unordered_map>

namespace railwright {

namespace {

constexpr std::size_t mostInLine = 16;

bool isInherited(const Field& field) {
    constexpr std::array<std::string_view, 6> own{"name", "like", "hidden", "locked", "note", "checksum"};
    return !field.derived && std::ranges::count(own, field.key) == 0;
}

/// Returns the keys of the inherited fields and lists in which two cameras differ.
std::set<std::string> differencesOf(const Camera& a, const Camera& b) {
    std::set<std::string> keys;
    for (const FieldOf<Camera>& field : fieldsOf<Camera>())
        if (isInherited(field) && field.get(a) != field.get(b))
            keys.emplace(field.key);
    forEachPartList(a, [&]<class Part>(const std::vector<Part>& parts) {
        if (parts != std::get<const std::vector<Part>&>(partListsOf(b)))
            keys.emplace(infoOf(Part::kind).listKey);
    });
    return keys;
}

Camera inheriting(Camera camera, const Camera& base) {
    for (const FieldOf<Camera>& field : fieldsOf<Camera>())
        if (isInherited(field) && !camera.overrides.contains(field.key))
            field.set(camera, field.get(base));
    forEachPartList(camera, [&]<class Part>(std::vector<Part>& parts) {
        if (!camera.overrides.contains(infoOf(Part::kind).listKey))
            parts = std::get<const std::vector<Part>&>(partListsOf(base));
    });
    return camera;
}

/// Brings a project's cameras up to date, each after the camera that it is like.
class Heirs {
public:
    Heirs(Project& project, const Project& before) : m_project(project), m_before(before) {
        for (Shared<Camera>& camera : project.cameras)
            m_named.emplace(camera->name, &camera);
    }

    void settleAll() {
        for (Shared<Camera>& camera : m_project.cameras) {
            std::vector<Shared<Camera>*> line;
            for (Shared<Camera>* next = &camera; next != nullptr; next = baseOf(**next)) {
                if (std::ranges::count(line, next) > 0)
                    throw Error(fmt::format(R"(Camera "{}" would be like itself, through "{}".)", (*next)->name,
                                            (*next)->like));
                if (line.size() > mostInLine)
                    throw Error(fmt::format(R"(Camera "{}" would inherit from more than {} cameras in a row.)",
                                            camera->name, mostInLine));
                line.push_back(next);
            }
            for (; !line.empty(); line.pop_back())
                if (m_settled.insert(line.back()).second)
                    settle(*line.back());
        }
    }

private:
    [[nodiscard]] Shared<Camera>* baseOf(const Camera& camera) const {
        const auto found = m_named.find(camera.like);
        return found == m_named.end() ? nullptr : found->second;
    }

    /// Returns the keys that an edit has given values of their own.
    [[nodiscard]] std::set<std::string> editedKeys(const Camera& camera, const Shared<Camera>& was) const {
        if (m_before.cameras.empty())
            return {};
        // A camera that has just been made like another keeps whatever its file would have said of it.
        if (was && was->like.empty())
            return differencesOf(camera, defaultsFor(camera));
        return was ? differencesOf(camera, *was) : std::set(inheritedKeys().begin(), inheritedKeys().end());
    }

    void settle(Shared<Camera>& camera) const {
        const Shared<Camera> was = find(m_before.cameras, camera->id);
        const Shared<Camera> base = baseOf(*camera) != nullptr ? *baseOf(*camera) : nullptr;
        if (camera->like.empty() ? camera->overrides.empty()
                                 : camera == was && base && base == find(m_before.cameras, base->id))
            return;
        Camera heir = *camera;
        const std::set<std::string> unlike = base ? differencesOf(heir, *base) : std::set<std::string>();
        for (const std::string& key : editedKeys(heir, was))
            if (base ? unlike.contains(key) : was != nullptr)
                heir.overrides.insert(key);
        if (heir.like.empty())
            heir.overrides.clear();
        else if (base)
            heir = inheriting(std::move(heir), *base);
        else // With nothing to inherit from, the camera is what its file alone would make it.
            heir = withoutInherited(heir);
        if (!sameContent(heir, *camera))
            camera = share(std::move(heir));
    }

    Project& m_project;
    const Project& m_before;
    std::unordered_map<std::string, Shared<Camera>*> m_named;
    std::set<const Shared<Camera>*> m_settled;
};

} // namespace

const Names& inheritedKeys() {
    static const Names keys = [] {
        Names all;
        for (const Field& field : fieldsOf<Camera>())
            if (isInherited(field))
                all.emplace_back(field.key);
        forEachPartList(blankOf<Camera>(),
                        [&]<class Part>(const std::vector<Part>&) { all.emplace_back(infoOf(Part::kind).listKey); });
        return all;
    }();
    return keys;
}

Project withInheritance(Project project, const Project& before) {
    const auto inherits = [](const Shared<Camera>& camera) {
        return !camera->like.empty() || !camera->overrides.empty();
    };
    if (std::ranges::any_of(project.cameras, inherits))
        Heirs(project, before).settleAll();
    return project;
}

Camera withoutInherited(const Camera& camera) {
    return camera.like.empty() ? camera : inheriting(camera, defaultsFor(inheriting(camera, blankOf<Camera>())));
}

std::string missingBaseOf(const Project& project, const Camera& camera) {
    std::string name = camera.like;
    for (std::size_t step = 0; step < project.cameras.size() && !name.empty(); ++step) {
        const Shared<Camera> base = find(project.cameras, name);
        if (!base)
            break;
        name = base->like;
    }
    return name;
}

Edit addCameraLike(Project project, Id camera) {
    const Camera& base = *find(project.cameras, camera);
    Camera heir;
    heir.name = heir.like = base.name;
    heir = inheriting(std::move(heir), base);
    return add(std::move(project), std::move(heir));
}

Edit revertOverride(Project project, const Selection& selection, std::string_view key) {
    for (const Ref ref : selection)
        update(project.cameras, ref.id, [&](Camera& camera) {
            std::erase_if(camera.overrides, [&](const std::string& own) { return key.empty() || own == key; });
        });
    const FieldOf<Camera>* field = fieldOf<Camera>(key);
    return {field != nullptr ? "Inherit " + inSentence(field->label) : "Inherit everything",
            withInheritance(std::move(project)), selection};
}

} // namespace railwright
