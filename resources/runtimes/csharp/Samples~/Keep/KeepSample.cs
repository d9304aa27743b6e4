using System;
using Railwright;
using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

/// A whole game's cameras: a director, its zones, and a cutscene at the altar. Put this on the camera of an empty
/// scene, drop keep.json on Export File, and press Play. Walk with W A S D: through the gate, right along the gallery,
/// and up to the altar. To tune it while it runs, open the Keep sample in Railwright and switch on Game > Live Link.
[RequireComponent(typeof(RailwrightDirector)), DefaultExecutionOrder(-1)]
public sealed class KeepSample : MonoBehaviour {
    /// The sample's export also has the level, as boxes. A real game has its own.
    [Serializable]
    public class Level {
        public Box[] boxes;
    }

    [Serializable]
    public class Box {
        public Vec3 position, size;
        public string colour;
    }

    const float WalkingSpeed = 4.5f;
    static readonly Vec3 Altar = new Vec3(-37.75, 0, -16);

    RailwrightDirector cameras;
    CharacterController player;
    bool atAltar;

    void Start() {
        cameras = GetComponent<RailwrightDirector>();
        foreach (Box box in JsonUtility.FromJson<Level>(cameras.exportFile.text).boxes)
            AddShape(PrimitiveType.Cube, box.position, box.size, box.colour);

        SubjectPlace start = cameras.Export.Subject("Hero").PlaceAt(0);
        cameras.player = new GameObject("Hero").transform;
        AddShape(PrimitiveType.Capsule, new Vec3(0, 0.9, 0), new Vec3(0.6, 0.9, 0.6), "#e0563f")
            .SetParent(cameras.player);
        cameras.player.position = start.position.ToUnity();
        cameras.player.forward = start.forward.ToUnity();
        player = cameras.player.gameObject.AddComponent<CharacterController>();
        player.center = new Vector3(0, 1.05f, 0);
        cameras.onEvent.AddListener(marker => cameras.Shake(Altar.ToUnity(), 2, 20, 1));
    }

    void Update() {
        Vec3 way = AskedDirection().ToVec3();
        if (way.Length > 0 && !cameras.IsPlayingCutscene) {
            player.Move((way * (WalkingSpeed * Time.deltaTime)).ToUnity());
            player.transform.forward = way.ToUnity();
        }
        bool wasAtAltar = atAltar;
        atAltar = Vec3.Distance(player.transform.position.ToVec3(), Altar) < 2;
        if (atAltar && !wasAtAltar)
            cameras.Director.Play("Offering", 0.8);
    }

    /// A project has the old Input Manager, the Input System or both.
    Vector3 AskedDirection() {
#if ENABLE_LEGACY_INPUT_MANAGER
        return cameras.MoveDirection(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
#else
        return cameras.MoveDirection(Held(Key.D) - Held(Key.A), Held(Key.W) - Held(Key.S));
#endif
    }

#if !ENABLE_LEGACY_INPUT_MANAGER
    static float Held(Key key) => Keyboard.current != null && Keyboard.current[key].isPressed ? 1 : 0;
#endif

    static Transform AddShape(PrimitiveType type, Vec3 position, Vec3 size, string colour) {
        GameObject shape = GameObject.CreatePrimitive(type);
        shape.transform.position = position.ToUnity();
        shape.transform.localScale = size.ToUnity();
        shape.GetComponent<Collider>().enabled = type == PrimitiveType.Cube;
        Color parsed;
        if (ColorUtility.TryParseHtmlString(colour, out parsed))
            shape.GetComponent<Renderer>().material.color = parsed;
        return shape.transform;
    }
}
