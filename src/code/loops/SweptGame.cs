using System;
using System.Collections.Generic;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

public class SweptGame : MonoBehaviour
{
    const int Tile = 32; // pixels
    const double Speed = 200; // pixels a second
    const double Jump = 560;
    const double Gravity = 1500;
    const double LiftSpeed = 64;
    const int Wall = 1, Ledge = 2, Uphill = 3, Downhill = 4, Coin = 5, Lift = 6;
    static readonly int[,] Tiles =
    {
        { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
        { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 1 },
        { 1, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 1 },
        { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 0, 0, 5, 0, 0, 0, 0, 2, 2, 2, 0, 1 },
        { 1, 0, 0, 0, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 3, 1, 1, 1, 4, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
    };

    // Unless it is listed here, 0 is empty and any other number is a wall.
    readonly Swept.Kinds kinds = new Swept.Kinds
    {
        [Ledge] = Swept.Kind.Ledge,
        [Uphill] = Swept.Kind.TopLeft,
        [Downhill] = Swept.Kind.TopRight,
        [Coin] = Swept.Kind.Empty,
        [Lift] = Swept.Kind.Empty,
    };
    readonly List<Swept.Box> coins = new List<Swept.Box>();
    Swept.Box lift;
    double liftSpeed = LiftSpeed;
    Swept.Box player = new Swept.Box(40, 200, 24, 32);
    Swept.Vec velocity;
    bool grounded;
    Transform playerPicture, liftPicture;
    readonly List<Transform> coinPictures = new List<Transform>();
    // Each frame fills these again, so it makes no garbage.
    readonly Swept.Box[] others = new Swept.Box[1];
    readonly List<Swept.Box> solids = new List<Swept.Box>();
    readonly List<Swept.Box> taken = new List<Swept.Box>();
    readonly Swept.WalkResult result = new Swept.WalkResult();

    void Start()
    {
        for (int row = 0; row < Tiles.GetLength(0); row++)
        {
            for (int column = 0; column < Tiles.GetLength(1); column++)
                AddTile(Tiles[row, column], column * Tile, row * Tile);
        }
        playerPicture = NewPicture(player, Color.white);
    }

    void AddTile(int cell, double x, double y)
    {
        if (cell == Wall || cell == Uphill || cell == Downhill)
            NewPicture(new Swept.Box(x, y, Tile, Tile), Color.gray, cell);
        if (cell == Ledge) NewPicture(new Swept.Box(x, y, Tile, 8), Color.gray);
        if (cell == Coin)
        {
            var coin = new Swept.Box(x + 10, y + 10, 12, 12);
            coins.Add(coin);
            coinPictures.Add(NewPicture(coin, Color.yellow));
        }
        if (cell == Lift)
        {
            lift = new Swept.Box(x, y, Tile, 8, oneWay: true);
            liftPicture = NewPicture(lift, Color.red);
        }
    }

    void Update()
    {
#if ENABLE_INPUT_SYSTEM
        Keyboard keys = Keyboard.current; // Null if there is no keyboard.
        bool left = keys != null && keys.leftArrowKey.isPressed;
        bool right = keys != null && keys.rightArrowKey.isPressed;
        bool down = keys != null && keys.downArrowKey.isPressed;
        bool jump = keys != null && keys.spaceKey.isPressed;
#else
        bool left = Input.GetKey(KeyCode.LeftArrow);
        bool right = Input.GetKey(KeyCode.RightArrow);
        bool down = Input.GetKey(KeyCode.DownArrow);
        bool jump = Input.GetKey(KeyCode.Space);
#endif
        double dt = Math.Min(Time.deltaTime, 0.05);
        velocity.X = (right ? Speed : 0) - (left ? Speed : 0);
        if (jump && grounded) velocity.Y = -Jump;
        velocity.Y += Gravity * dt;
        kinds[Ledge] = down ? Swept.Kind.Empty : Swept.Kind.Ledge;

        MoveLift(dt);
        MovePlayer(dt);
        foreach (var coin in Swept.Crossed(result, coins, into: taken))
        {
            int index = coins.IndexOf(coin);
            Destroy(coinPictures[index].gameObject);
            coinPictures.RemoveAt(index);
            coins.RemoveAt(index);
        }
        Place(liftPicture, lift);
        Place(playerPicture, player);
    }

    // The lift carries the player, and then it moves. All this is in pixels,
    // with y down.
    void MoveLift(double dt)
    {
        if (lift.Y <= 3 * Tile) liftSpeed = LiftSpeed;
        if (lift.Y >= 8 * Tile) liftSpeed = -LiftSpeed;
        var v = new Swept.Vec(0, liftSpeed * dt);
        Swept.TilesNear(Tiles, Tile, player, v, kinds, into: solids);
        player.Position = Swept.Carry(player, lift, v, solids).Position;
        lift.Position += v;
    }

    // The player walks. `step` and `snap` take it up and down low stairs.
    void MovePlayer(double dt)
    {
        Swept.Vec v = velocity * dt;
        others[0] = lift;
        Swept.TilesNear(Tiles, Tile, player, v, kinds, others, into: solids);
        Swept.Walk(player, v, solids, into: result, step: 8, snap: 8);
        player.Position = result.Position;
        grounded = result.Floor != null;
        if (grounded) velocity.Y = Math.Min(velocity.Y, 0);
        foreach (var contact in result.Contacts)
        {
            // A ceiling.
            if (contact.Normal.Y > 0) velocity.Y = Math.Max(velocity.Y, 0);
        }
    }

    // Unity places a sprite by its centre, with y up. A tile is one unit,
    // and the middle of the map is at 0, 0, where the camera looks.
    static void Place(Transform picture, Swept.Box box)
    {
        double x = (box.X + box.W / 2) / Tile - Tiles.GetLength(1) / 2.0;
        double y = Tiles.GetLength(0) / 2.0 - (box.Y + box.H / 2) / Tile;
        picture.position = new Vector3((float)x, (float)y, 0);
        picture.localScale =
            new Vector3((float)(box.W / Tile), (float)(box.H / Tile), 1);
    }

    static Transform NewPicture(Swept.Box box, Color colour, int shape = Wall)
    {
        var texture = new Texture2D(Tile, Tile);
        texture.filterMode = FilterMode.Point;
        for (int x = 0; x < Tile; x++)
        {
            int top = Tile;
            if (shape == Uphill) top = x;
            if (shape == Downhill) top = Tile - 1 - x;
            for (int y = 0; y < Tile; y++)
                texture.SetPixel(x, y, y <= top ? Color.white : Color.clear);
        }
        texture.Apply();
        var all = new Rect(0, 0, Tile, Tile);
        var centre = new Vector2(0.5f, 0.5f);
        var picture = new GameObject("Box").AddComponent<SpriteRenderer>();
        picture.sprite = Sprite.Create(texture, all, centre, Tile);
        picture.color = colour;
        Place(picture.transform, box);
        return picture.transform;
    }
}
