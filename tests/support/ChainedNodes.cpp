#include "tests/support/ChainedNodes.h"

#include <QByteArray>

#include <array>

namespace railwright::test {

std::string chainedGltf(int links) {
    std::string nodes;
    for (int node = 1; node <= links; ++node)
        nodes += R"({"children": [)" + std::to_string(node) + "]},";
    const std::array<float, 9> corners{-1, -1, 0, 1, -1, 0, 0, 1, 0};
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes +
           R"({"name": "Tip", "mesh": 0, "translation": [0, 0, -5]}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
           "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]}],
           "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
           QByteArray(reinterpret_cast<const char*>(corners.data()), 36).toBase64().toStdString() + "\"}]}";
}

std::string chainedFbx(int links) {
    std::string models;
    std::string connections = R"(C: "OO",1,)" + std::to_string(links + 10) + "\nC: \"OO\",10,0\n";
    for (int id = 10; id <= links + 10; ++id) {
        models += "Model: " + std::to_string(id) + R"(, "Model::)" +
                  (id == links + 10 ? "Tip" : "N" + std::to_string(id)) + R"(", "Null" {)" + "\n}\n";
        if (id > 10)
            connections += R"(C: "OO",)" + std::to_string(id) + ',' + std::to_string(id - 1) + '\n';
    }
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\n"
           "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",100\n}\n}\nObjects: {\n"
           "Geometry: 1, \"Geometry::Tip\", \"Mesh\" {\nVertices: *9 {\na: -1,-1,-5,1,-1,-5,0,1,-5\n}\n"
           "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n" +
           models + "}\nConnections: {\n" + connections + "}\n";
}

} // namespace railwright::test
