//! Notices across a crash.

use crowncap_rig::{PushResponse, PushService};

use crate::{challenges::send_challenge, support::*};

#[test]
fn a_crash_before_or_during_a_request_loses_no_notice_and_keeps_the_key() {
    let service = PushService::start().unwrap();
    let flags = ["--push-service", &service.get_origin()];
    let site = Site::start(&flags);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    // It accepts only messages that are signed with the first server's key.
    let device = service.subscribe_user(&bola);
    device.queue_responses(&[PushResponse::Silence]);
    send_challenge(&ada, "Bola", "1d").unwrap();

    let site = Site::on(site.stop(), &flags).unwrap();
    device.wait_for_messages(1);
    let _site = Site::on(site.stop(), &flags).unwrap();
    let delivered = device.wait_for_messages(2).remove(1);
    assert_eq!(delivered.response, PushResponse::Created);
    assert_eq!(delivered.payload["body"], "Ada wants to play you.");
}
