#pragma once

#include "core/base/Affine.h"
#include "core/io/level/fbx/FbxRecords.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace railwright {

/// The value of a property: up to three numbers, or a string.
struct FbxProperty {
    Vec3 numbers;
    std::string_view text;
};

/// Anything that an FBX file lists, such as a node, a mesh, a material or a curve.
struct FbxObject {
    /// The other end of a connection.
    struct Link {
        const FbxObject* object = nullptr;
        std::string_view property; ///< The destination's property, or empty for a connection to the whole object.
    };

    const FbxRecord* record = nullptr;
    std::string_view kind; ///< Such as "Model", which is a node, or "Geometry".
    std::string_view type; ///< Such as "Camera" or "Mesh".
    std::string name;
    std::map<std::string_view, FbxProperty> properties;
    const FbxObject* defaults = nullptr; ///< The file's property template for this kind of object, if it has one.
    std::vector<Link> sources;           ///< What is connected to this object, in the file's order.
    std::vector<Link> destinations;      ///< What this object is connected to.

    /// A property of the object or else of its template. Null if neither has the property.
    [[nodiscard]] const FbxProperty* find(std::string_view key) const;
    [[nodiscard]] Vec3 vector(std::string_view key, Vec3 otherwise = {}) const;
    [[nodiscard]] double number(std::string_view key, double otherwise = 0) const { return vector(key, {otherwise}).x; }

    /// The objects of a kind that are connected to the whole of this one. An empty `ofType` stands for any type.
    [[nodiscard]] std::vector<const FbxObject*> sourcesOf(std::string_view ofKind, std::string_view ofType = {}) const;
    /// The first of `sourcesOf`, or null.
    [[nodiscard]] const FbxObject* sourceOf(std::string_view ofKind, std::string_view ofType = {}) const;
    /// The first object of a kind that is connected to a property, or null.
    [[nodiscard]] const FbxObject* sourceAt(std::string_view property, std::string_view ofKind) const;
};

/// The objects of an FBX file, with their properties and connections.
class FbxFile {
public:
    struct Node {
        const FbxObject* object = nullptr;
        std::optional<std::size_t> parent; ///< An earlier index in `nodes`.
    };

    /// Throws an Error if the file cannot be read, or its hierarchy is damaged or too deep.
    explicit FbxFile(const std::string& path);

    /// The objects of a kind, in the file's order.
    [[nodiscard]] std::vector<const FbxObject*> objectsOf(std::string_view kind) const;
    /// Every node, with parents before their children.
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    /// An object's index in `nodes`, if the object is a node.
    [[nodiscard]] std::optional<std::size_t> indexOf(const FbxObject* object) const;

    [[nodiscard]] std::int64_t version() const { return m_records.version(); }
    [[nodiscard]] double ticksPerSecond() const { return m_ticksPerSecond; }
    /// The transform from the file's unit and axes into metres with +Y up.
    [[nodiscard]] const Affine& space() const { return m_space; }

private:
    void readObjects();
    void orderNodes();

    FbxRecords m_records;
    double m_ticksPerSecond;
    Affine m_space;
    std::map<std::string_view, FbxObject> m_templates; ///< By kind.
    std::deque<FbxObject> m_objects;
    std::vector<Node> m_nodes;
    std::unordered_map<const FbxObject*, std::size_t> m_indexOfNode;
};

} // namespace railwright
