// Written by Imprint; the next export replaces it.
using System;

namespace @NAMESPACE@
{
    /// <summary>All of presets.json: JsonUtility.FromJson&lt;Presets&gt;(asset.text).</summary>
    [Serializable]
    public class Presets
    {
@LISTS@    }
@CLASSES@}
