// Written by Imprint; the next export replaces it.
using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace @NAMESPACE@
{
    /// <summary>Finds the export's files, wherever in the project its folder has been put.</summary>
    public static class ExportFiles
    {
        public static string PathOf(string file)
        {
            string layoutFile = AssetDatabase.GUIDToAssetPath("@GUID@");
            return layoutFile.Substring(0, layoutFile.LastIndexOf('/') + 1) + file;
        }

        /// <summary>Null if there is no such file.</summary>
        public static T Load<T>(string file) where T : UnityEngine.Object =>
            AssetDatabase.LoadAssetAtPath<T>(PathOf(file));

        /// <summary>An export writes its maps of data as PNG or as TGA.</summary>
        public static Texture2D LoadMap(string stem) =>
            Load<Texture2D>(stem + (File.Exists(PathOf(stem + ".tga")) ? ".tga" : ".png"));

        public static T ReadJson<T>(string file) => JsonUtility.FromJson<T>(File.ReadAllText(PathOf(file)));

        public static ComputeShader[] Kernels(string prefix) =>
            Directory.GetFiles(PathOf("kernels"), prefix + "*.compute")
                .Select(path => Load<ComputeShader>("kernels/" + Path.GetFileName(path)))
                .ToArray();

        /// <summary>An asset of the Build menu item's own, for the caller to bring up to date.</summary>
        public static T LoadOrCreate<T>(string file, Func<T> create) where T : UnityEngine.Object
        {
            T asset = Load<T>(file);
            if (asset == null)
            {
                asset = create();
                AssetDatabase.CreateAsset(asset, PathOf(file));
            }
            EditorUtility.SetDirty(asset);
            return asset;
        }
    }
}
