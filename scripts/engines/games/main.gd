extends SceneTree


func _initialize() -> void:
	var trial: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://trial.json"))
	var viewport := SubViewport.new()
	viewport.size = Vector2i(int(trial.width), int(trial.height))
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	RenderingServer.set_default_clear_color(Color.BLACK)
	root.add_child(viewport)
	await process_frame
	for shot in trial.shots:
		var sprite: AnimatedSprite2D = load("res://sheet.gd").new()
		viewport.add_child(sprite)
		sprite.position = Vector2(shot.x, shot.y)
		sprite.scale.x = -1 if shot.mirrored else 1
		sprite.play(shot.name)
		sprite.pause()
		sprite.frame = _frame_at(sprite.sprite_frames, shot.name, shot.time / 1000.0)
	await RenderingServer.frame_post_draw
	viewport.get_texture().get_image().save_png("res://actual.png")
	print("version ", Engine.get_version_info().string)
	quit()


func _frame_at(frames: SpriteFrames, title: String, seconds: float) -> int:
	var index := -1
	while seconds >= 0:
		index = (index + 1) % frames.get_frame_count(title)
		seconds -= frames.get_frame_duration(title, index) / frames.get_animation_speed(title)
	return index
