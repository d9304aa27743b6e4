// Unity's objects and their hierarchy, as far as the package uses them, with Unity's signatures.

using System.Collections;
using System.Collections.Generic;

namespace UnityEngine {

#pragma warning disable 660, 661 // As in Unity, a destroyed object is equal to null.

public class Object {
    public HideFlags hideFlags;
    bool destroyed;

    public virtual string name { get; set; }

    public static bool operator ==(Object a, Object b) => ReferenceEquals(a, b) || (IsGone(a) && IsGone(b));
    public static bool operator !=(Object a, Object b) => !(a == b);

    public static void Destroy(Object obj) {
        obj.destroyed = true;
        (obj as GameObject)?.components.ForEach(Destroy);
    }

    static bool IsGone(Object obj) => ReferenceEquals(obj, null) || obj.destroyed;
}

public sealed class GameObject : Object {
    static readonly List<GameObject> All = new List<GameObject>();

    internal readonly List<Component> components = new List<Component>();
    public int layer;
    public string tag = "Untagged";

    public GameObject(string name) {
        this.name = name;
        transform = AddComponent<Transform>();
        All.Add(this);
    }

    public Transform transform { get; }
    public bool activeInHierarchy { get; private set; } = true;

    public static GameObject Find(string name) => All.FindLast(each => each != null && each.name == name);

    public static GameObject CreatePrimitive(PrimitiveType type) {
        return new GameObject(type.ToString()).AddComponent<Collider>().gameObject.AddComponent<Renderer>().gameObject;
    }

    public void SetActive(bool value) { activeInHierarchy = value; }

    public T GetComponent<T>() {
        foreach (Component component in components)
            if (component is T)
                return (T)(object)component;
        return default(T);
    }

    public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

    public T AddComponent<T>()
        where T : Component, new() {
        var component = new T { gameObject = this };
        components.Add(component);
        return component;
    }
}

public class Component : Object {
    public GameObject gameObject;
    public Transform transform => gameObject.transform;
    public override string name => gameObject.name;
    public T GetComponent<T>() => gameObject.GetComponent<T>();
    public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);

    public T[] GetComponentsInChildren<T>(bool includeInactive) {
        var found = new List<T>();
        Collect(found);
        return found.ToArray();
    }

    public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) {
        result.Clear();
        Collect(result);
    }

    void Collect<T>(List<T> found) {
        T own;
        if (TryGetComponent(out own))
            found.Add(own);
        for (int i = 0; i < transform.childCount; i++)
            transform.GetChild(i).Collect(found);
    }
}

public sealed class WaitForFixedUpdate {}

public class MonoBehaviour : Component {
    public bool enabled = true, useGUILayout = true;

    public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;

    /// A test resumes this after each tick, as Unity does for a coroutine that waits for one.
    public IEnumerator Coroutine { get; private set; }

    public void StartCoroutine(IEnumerator routine) { (Coroutine = routine).MoveNext(); }
    public void StopAllCoroutines() { Coroutine = null; }
}

/// The scale is left out of every sum.
public class Transform : Component {
    readonly List<Transform> children = new List<Transform>();
    public Vector3 localPosition, localScale;
    public Quaternion localRotation = Quaternion.identity;

    public Transform parent { get; private set; }
    public int childCount => children.Count;
    public int hierarchyCount => parent?.hierarchyCount ?? Size();

    public Vector3 position {
        get { return parent == null ? localPosition : parent.position + parent.rotation * localPosition; }
        set {
            localPosition = parent == null ? value : Quaternion.Inverse(parent.rotation) * (value - parent.position);
        }
    }

    public Quaternion rotation {
        get { return parent == null ? localRotation : parent.rotation * localRotation; }
        set { localRotation = parent == null ? value : Quaternion.Inverse(parent.rotation) * value; }
    }

    public Vector3 forward {
        get { return rotation * Vector3.forward; }
        set { rotation = Quaternion.LookRotation(value); }
    }

    public Transform GetChild(int index) => children[index];
    public bool IsChildOf(Transform other) => other == this || (parent != null && parent.IsChildOf(other));

    public void SetParent(Transform p) {
        var pose = new Pose(position, rotation);
        (parent = p).children.Add(this);
        SetPositionAndRotation(pose.position, pose.rotation);
    }

    public void SetPositionAndRotation(Vector3 position, Quaternion rotation) {
        this.position = position;
        this.rotation = rotation;
    }

    int Size() {
        int size = 1;
        foreach (Transform child in children)
            size += child.Size();
        return size;
    }
}

}
